import { ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import type { CodeCheck as Check } from '#shared/contracts/records/flags.ts';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import styles from './flags.module.css';

const TONES = {
  same: 'success',
  close: 'warning',
  different: 'danger',
  notChecked: 'neutral',
} as const;

/** What the document's QR code says, and how that compares with the profile. */
export function CodeCheck({ reviewCase: { code, member } }: { reviewCase: ReviewCase }) {
  const { t } = useTranslation('console-flags');
  if (code) return <Comparison code={code} />;
  const { adharCard, documentType } = member.photoDetails ?? {};
  const mayHaveOne = adharCard && (documentType ?? 'aadhaar') === 'aadhaar';
  return mayHaveOne && <p className={styles.aside}>{t('code.none')}</p>;
}

function Comparison({ code }: { code: Check }) {
  const { t } = useTranslation(['console-flags', 'fields']);
  const { labelOf } = useChoices();
  const { name, born, gender } = code.holder;
  const birth = born?.includes('-')
    ? dayInFigures(born)
    : born && t('code.yearOnly', { year: born });
  const rows = [
    [t('fields:fullName'), name, code.name],
    [t('fields:dateOfBirth'), birth, code.birthDate],
    [t('fields:gender'), gender && labelOf('gender', gender), code.gender],
  ] as const;

  return (
    <div className={styles.code}>
      <h2>
        {t('code.title')}{' '}
        {code.certificate ? (
          <Badge tone="success" icon={<ShieldCheck />}>
            {t('code.verified')}
          </Badge>
        ) : (
          <Badge icon={<ShieldQuestionMark />}>{t('code.notVerified')}</Badge>
        )}
      </h2>
      <dl>
        {rows.map(([label, value, agreement]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              <span>{value}</span>{' '}
              <Badge tone={TONES[agreement]}>{t(`code.agreement.${agreement}`)}</Badge>
            </dd>
          </Fragment>
        ))}
      </dl>
      <p className={styles.aside}>
        {t(`code.signature.${code.signature}`, { file: code.certificate?.file })}
      </p>
    </div>
  );
}
