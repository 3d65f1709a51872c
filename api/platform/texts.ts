import { createInstance, type TFunction } from 'i18next';
import { DEFAULT_LANGUAGE, type Language } from '#shared/domain/languages.ts';
import enApiErrors from '#shared/i18n/en/api-errors.json' with { type: 'json' };
import enApiImport from '#shared/i18n/en/api-import.json' with { type: 'json' };
import enApiMail from '#shared/i18n/en/api-mail.json' with { type: 'json' };
import enApiSms from '#shared/i18n/en/api-sms.json' with { type: 'json' };
import enChoices from '#shared/i18n/en/choices.json' with { type: 'json' };
import enFields from '#shared/i18n/en/fields.json' with { type: 'json' };
import enImportProblems from '#shared/i18n/en/import-problems.json' with { type: 'json' };
import enImportTerms from '#shared/i18n/en/import-terms.json' with { type: 'json' };
import enMemberColumns from '#shared/i18n/en/member-columns.json' with { type: 'json' };
import enPaymentTerms from '#shared/i18n/en/payment-terms.json' with { type: 'json' };
import enReview from '#shared/i18n/en/review.json' with { type: 'json' };
import enValidation from '#shared/i18n/en/validation.json' with { type: 'json' };
import hiApiErrors from '#shared/i18n/hi/api-errors.json' with { type: 'json' };
import hiApiImport from '#shared/i18n/hi/api-import.json' with { type: 'json' };
import hiApiMail from '#shared/i18n/hi/api-mail.json' with { type: 'json' };
import hiApiSms from '#shared/i18n/hi/api-sms.json' with { type: 'json' };
import hiChoices from '#shared/i18n/hi/choices.json' with { type: 'json' };
import hiFields from '#shared/i18n/hi/fields.json' with { type: 'json' };
import hiImportProblems from '#shared/i18n/hi/import-problems.json' with { type: 'json' };
import hiImportTerms from '#shared/i18n/hi/import-terms.json' with { type: 'json' };
import hiMemberColumns from '#shared/i18n/hi/member-columns.json' with { type: 'json' };
import hiPaymentTerms from '#shared/i18n/hi/payment-terms.json' with { type: 'json' };
import hiReview from '#shared/i18n/hi/review.json' with { type: 'json' };
import hiValidation from '#shared/i18n/hi/validation.json' with { type: 'json' };
import mrApiErrors from '#shared/i18n/mr/api-errors.json' with { type: 'json' };
import mrApiImport from '#shared/i18n/mr/api-import.json' with { type: 'json' };
import mrApiMail from '#shared/i18n/mr/api-mail.json' with { type: 'json' };
import mrApiSms from '#shared/i18n/mr/api-sms.json' with { type: 'json' };
import mrChoices from '#shared/i18n/mr/choices.json' with { type: 'json' };
import mrFields from '#shared/i18n/mr/fields.json' with { type: 'json' };
import mrImportProblems from '#shared/i18n/mr/import-problems.json' with { type: 'json' };
import mrImportTerms from '#shared/i18n/mr/import-terms.json' with { type: 'json' };
import mrMemberColumns from '#shared/i18n/mr/member-columns.json' with { type: 'json' };
import mrPaymentTerms from '#shared/i18n/mr/payment-terms.json' with { type: 'json' };
import mrReview from '#shared/i18n/mr/review.json' with { type: 'json' };
import mrValidation from '#shared/i18n/mr/validation.json' with { type: 'json' };

const resources = {
  en: {
    'api-errors': enApiErrors,
    'api-import': enApiImport,
    'api-mail': enApiMail,
    'api-sms': enApiSms,
    choices: enChoices,
    fields: enFields,
    'import-problems': enImportProblems,
    'import-terms': enImportTerms,
    'member-columns': enMemberColumns,
    'payment-terms': enPaymentTerms,
    review: enReview,
    validation: enValidation,
  },
  hi: {
    'api-errors': hiApiErrors,
    'api-import': hiApiImport,
    'api-mail': hiApiMail,
    'api-sms': hiApiSms,
    choices: hiChoices,
    fields: hiFields,
    'import-problems': hiImportProblems,
    'import-terms': hiImportTerms,
    'member-columns': hiMemberColumns,
    'payment-terms': hiPaymentTerms,
    review: hiReview,
    validation: hiValidation,
  },
  mr: {
    'api-errors': mrApiErrors,
    'api-import': mrApiImport,
    'api-mail': mrApiMail,
    'api-sms': mrApiSms,
    choices: mrChoices,
    fields: mrFields,
    'import-problems': mrImportProblems,
    'import-terms': mrImportTerms,
    'member-columns': mrMemberColumns,
    'payment-terms': mrPaymentTerms,
    review: mrReview,
    validation: mrValidation,
  },
};

const i18next = createInstance({
  resources,
  fallbackLng: DEFAULT_LANGUAGE,
  initAsync: false,
  // The server's texts go into JSON and plain-text e-mail, never into HTML.
  interpolation: { escapeValue: false },
});
void i18next.init();

export type Texts = TFunction<['api-errors', ...(keyof typeof resources.en)[]]>;

export const textsIn = (language: Language): Texts => i18next.getFixedT(language);
