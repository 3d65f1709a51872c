import { useTranslation } from 'react-i18next';
import type { AuditEvent } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import { AGREEMENT_METHODS } from '#shared/domain/consents.ts';
import { JOB_TASKS } from '#shared/domain/failed-jobs.ts';
import { CALL_OUTCOMES, FOLLOW_UP_REASONS } from '#shared/domain/follow-ups.ts';
import { formatDate, formatRupees } from '#shared/domain/format.ts';
import { ANSWERS, INTRODUCTION_WAYS } from '#shared/domain/introductions.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { WORDS_NAMES } from '#shared/domain/own-words.ts';
import { REFUND_REASONS } from '#shared/domain/payments.ts';
import { REPORT_CATEGORIES } from '#shared/domain/reports.ts';
import { REJECT_REASONS } from '#shared/domain/review.ts';
import { SITE_SETTINGS } from '#shared/domain/site-settings.ts';
import { ROLES } from '#shared/domain/staff.ts';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { useFieldLabel } from './use-field-label.ts';

const MOST_FIELDS_NAMED = 6;

const among = <T extends string>(list: readonly T[], value: string) =>
  list.find((item) => item === value);

/** Puts audit events into the reader's words. */
export function useEventText() {
  const { t } = useTranslation([
    'console-events',
    'console-introductions',
    'member-columns',
    'payment-terms',
    'review',
    'console-today',
  ]);
  const fieldLabel = useFieldLabel();

  const actionLabel = (action: AuditAction) => t(`action.${action}`);

  function reasonLabel(action: AuditAction, code: string) {
    const refundReason = action === 'refundOrdered' && among(REFUND_REASONS, code);
    if (refundReason) return t(`payment-terms:reason.${refundReason}`);
    const how = action === 'introduced' && among(INTRODUCTION_WAYS, code);
    if (how) return t(`console-introductions:way.${how}`);
    const answer = among(ANSWERS, code);
    if (answer) return t(`console-introductions:answer.${answer}`);
    const task = action.startsWith('jobs') && among(JOB_TASKS, code);
    if (task) return t(`task.${task}`);
    const way =
      (action === 'candidateAgreed' ||
        action === 'consentAttested' ||
        action === 'storyPublished') &&
      among(AGREEMENT_METHODS, code);
    if (way) return t(`review:agreedBy.${way}`);
    const document = action === 'documentSeen' && among(DOCUMENT_TYPES, code);
    if (document) return t(`review:documentType.${document}`);
    if (code === 'inSelection') return t('inSelection');
    // Both lists have an `other`.
    const reason =
      (action === 'rejected' || action === 'photosDecided') && among(REJECT_REASONS, code);
    if (reason) return t(`review:reason.${reason}`);
    const category = among([...REPORT_CATEGORIES, 'appeal'] as const, code);
    return category ? t(`review:category.${category}`) : code;
  }

  function valueLabel(value: string) {
    const role = among(ROLES, value);
    if (role) return t(`review:role.${role}`);
    const word = among(['PENDING', 'ACTIVE', 'REJECT', 'on', 'off'] as const, value);
    return word ? t(`value.${word}`) : value;
  }

  /** A whole form is named by its groups, where its fields would fill a paragraph. */
  function listFields(paths: string[]) {
    const groups = new Set(paths.map((path) => path.replace(/\..*/, '')));
    return [...(paths.length > MOST_FIELDS_NAMED ? groups : paths)].map(fieldLabel).join(', ');
  }

  function settingChange({ subject = '', from, to }: AuditEvent['detail']): string {
    const setting = among(SITE_SETTINGS, subject);
    // A logo's values are digests, which tell a reader nothing.
    if (!setting) return t('setting.logo');
    const shown = (value = '') => (setting === 'fee' ? formatRupees(Number(value)) : value || '—');
    return `${t(`setting.${setting}`)} · ${shown(from)} → ${shown(to)}`;
  }

  function wordsChange({ subject = '', reason = '', from, to }: AuditEvent['detail']): string {
    const [name, language] = [among(WORDS_NAMES, subject), among(LANGUAGES, reason)];
    return [
      name && t(`words.${name}`),
      language && t(`member-columns:languages.${language}`),
      [from, to].map((text) => (text ? `“${text}”` : '—')).join(' → '),
    ].join(' · ');
  }

  function describeCall({ topic = '', subject, reason = '', to, note }: AuditEvent['detail']) {
    const [about, outcome] = [among(FOLLOW_UP_REASONS, topic), among(CALL_OUTCOMES, reason)];
    return [
      about && about !== 'call' && t(`console-today:reason.${about}`),
      subject,
      outcome && t(`console-today:outcome.${outcome}`),
      note && `“${note}”`,
      to && t('nextCall', { day: formatDate(to, currentLanguage()) }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function describe({ action, detail }: AuditEvent): string {
    if (action === 'called') return `${actionLabel(action)}: ${describeCall(detail)}`;
    if (action === 'wordsChanged') return `${actionLabel(action)}: ${wordsChange(detail)}`;
    if (action === 'siteChanged' || action === 'siteReset') {
      return `${actionLabel(action)}: ${settingChange(detail)}`;
    }
    const { subject, reason, from, to, amount, count, fields, note } = detail;
    const details = [
      subject,
      reason && reasonLabel(action, reason),
      [from, to].flatMap((value) => (value ? valueLabel(value) : [])).join(' → '),
      amount !== undefined && formatRupees(amount),
      count && t(action.endsWith('Decided') ? 'refused' : 'count', { number: formatCount(count) }),
      fields && listFields(fields),
      note && `“${note}”`,
    ].filter(Boolean);
    return details.length > 0
      ? `${actionLabel(action)}: ${details.join(' · ')}`
      : actionLabel(action);
  }

  function actorName({ actor }: AuditEvent): string {
    if (actor.type === 'member') return t('actor.member', { profileNumber: actor.name ?? '' });
    return actor.name ?? t('actor.system');
  }

  return { actionLabel, describe, describeCall, actorName };
}
