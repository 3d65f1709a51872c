import 'i18next';

declare global {
  /** The English files type every key. A namespace that is missing here fails to compile where it is used. */
  interface TextNamespaces {
    'api-errors': typeof import('./en/api-errors.json');
    'api-import': typeof import('./en/api-import.json');
    'api-mail': typeof import('./en/api-mail.json');
    'api-simulator': typeof import('./en/api-simulator.json');
    'api-sms': typeof import('./en/api-sms.json');
    choices: typeof import('./en/choices.json');
    'console-additions': typeof import('./en/console-additions.json');
    'console-app': typeof import('./en/console-app.json');
    'console-audit': typeof import('./en/console-audit.json');
    'console-backups': typeof import('./en/console-backups.json');
    'console-case': typeof import('./en/console-case.json');
    'console-cash': typeof import('./en/console-cash.json');
    'console-common': typeof import('./en/console-common.json');
    'console-complaints': typeof import('./en/console-complaints.json');
    'console-consent-form': typeof import('./en/console-consent-form.json');
    'console-conversation': typeof import('./en/console-conversation.json');
    'console-counter': typeof import('./en/console-counter.json');
    'console-dashboard': typeof import('./en/console-dashboard.json');
    'console-desktop': typeof import('./en/console-desktop.json');
    'console-drafts': typeof import('./en/console-drafts.json');
    'console-events': typeof import('./en/console-events.json');
    'console-export': typeof import('./en/console-export.json');
    'console-flags': typeof import('./en/console-flags.json');
    'console-import': typeof import('./en/console-import.json');
    'console-introductions': typeof import('./en/console-introductions.json');
    'console-invitations': typeof import('./en/console-invitations.json');
    'console-jobs': typeof import('./en/console-jobs.json');
    'console-ledgers': typeof import('./en/console-ledgers.json');
    'console-listing': typeof import('./en/console-listing.json');
    'console-lists': typeof import('./en/console-lists.json');
    'console-masking': typeof import('./en/console-masking.json');
    'console-matches': typeof import('./en/console-matches.json');
    'console-member': typeof import('./en/console-member.json');
    'console-merge': typeof import('./en/console-merge.json');
    'console-native': typeof import('./en/console-native.json');
    'console-notices': typeof import('./en/console-notices.json');
    'console-payments': typeof import('./en/console-payments.json');
    'console-plans': typeof import('./en/console-plans.json');
    'console-print': typeof import('./en/console-print.json');
    'console-reports': typeof import('./en/console-reports.json');
    'console-review': typeof import('./en/console-review.json');
    'console-rights': typeof import('./en/console-rights.json');
    'console-sign-in': typeof import('./en/console-sign-in.json');
    'console-setup': typeof import('./en/console-setup.json');
    'console-today': typeof import('./en/console-today.json');
    'console-words': typeof import('./en/console-words.json');
    'console-site': typeof import('./en/console-site.json');
    'console-sms': typeof import('./en/console-sms.json');
    'console-staff': typeof import('./en/console-staff.json');
    'console-tables': typeof import('./en/console-tables.json');
    fields: typeof import('./en/fields.json');
    filters: typeof import('./en/filters.json');
    'import-problems': typeof import('./en/import-problems.json');
    'import-terms': typeof import('./en/import-terms.json');
    masking: typeof import('./en/masking.json');
    'member-columns': typeof import('./en/member-columns.json');
    'payment-terms': typeof import('./en/payment-terms.json');
    'portal-account': typeof import('./en/portal-account.json');
    'portal-activity': typeof import('./en/portal-activity.json');
    'portal-app': typeof import('./en/portal-app.json');
    'portal-auth': typeof import('./en/portal-auth.json');
    'portal-biodata': typeof import('./en/portal-biodata.json');
    'biodata-sheet': typeof import('./en/biodata-sheet.json');
    'portal-bureau': typeof import('./en/portal-bureau.json');
    'portal-card': typeof import('./en/portal-card.json');
    'portal-checks': typeof import('./en/portal-checks.json');
    'portal-complaint': typeof import('./en/portal-complaint.json');
    'portal-consent': typeof import('./en/portal-consent.json');
    'portal-count': typeof import('./en/portal-count.json');
    'portal-family': typeof import('./en/portal-family.json');
    'portal-horoscope': typeof import('./en/portal-horoscope.json');
    'portal-interests': typeof import('./en/portal-interests.json');
    'portal-keep-in-touch': typeof import('./en/portal-keep-in-touch.json');
    'portal-legal': typeof import('./en/portal-legal.json');
    'portal-matches': typeof import('./en/portal-matches.json');
    'portal-messages': typeof import('./en/portal-messages.json');
    'portal-notes': typeof import('./en/portal-notes.json');
    'portal-notices': typeof import('./en/portal-notices.json');
    'portal-onboarding': typeof import('./en/portal-onboarding.json');
    'portal-password': typeof import('./en/portal-password.json');
    'portal-payment': typeof import('./en/portal-payment.json');
    'portal-photos': typeof import('./en/portal-photos.json');
    'portal-profile': typeof import('./en/portal-profile.json');
    'portal-public': typeof import('./en/portal-public.json');
    'portal-push': typeof import('./en/portal-push.json');
    'portal-receipts': typeof import('./en/portal-receipts.json');
    'portal-recovery': typeof import('./en/portal-recovery.json');
    'portal-saved-searches': typeof import('./en/portal-saved-searches.json');
    'portal-search': typeof import('./en/portal-search.json');
    'portal-status': typeof import('./en/portal-status.json');
    'portal-welcome': typeof import('./en/portal-welcome.json');
    profile: typeof import('./en/profile.json');
    reading: typeof import('./en/reading.json');
    receipt: typeof import('./en/receipt.json');
    review: typeof import('./en/review.json');
    ui: typeof import('./en/ui.json');
    validation: typeof import('./en/validation.json');
  }
}

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui';
    resources: TextNamespaces;
  }
}
