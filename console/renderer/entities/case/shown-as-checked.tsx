import { useTranslation } from 'react-i18next';
import type { Checks } from '#shared/contracts/records/verification.ts';

/** The profile's badge in a line, for whoever answers a family's question about it. */
export function ShownAsChecked({ checks }: { checks: Checks }) {
  const { t } = useTranslation(['console-flags', 'review']);
  const { document } = checks;
  const done = [
    document === 'unspecified'
      ? t('badge.document')
      : document && t(`review:documentType.${document}`),
    checks.signedCode && t('badge.signedCode'),
    checks.phone && t('badge.phone'),
    checks.email && t('badge.email'),
  ].filter(Boolean);
  return (
    <p>
      {t('badge.label')}: {done.join(', ') || t('badge.nothing')}
    </p>
  );
}
