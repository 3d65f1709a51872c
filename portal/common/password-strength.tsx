import { useTranslation } from 'react-i18next';
import { parseNewPassword, passwordHints } from '#shared/domain/input/password.ts';
import styles from './password-strength.module.css';

const HINTS = ['number', 'lowercase', 'uppercase', 'symbol'] as const;
/** From here on, length alone makes a password strong. */
const LONG = 16;

/** Advice for the hint of a new password's field. Only the length is a rule. */
export function PasswordStrength({ password }: { password: string }) {
  const { t } = useTranslation('portal-password');
  const has = passwordHints(password);
  const missing = password.length >= LONG ? [] : HINTS.filter((hint) => !has[hint]);
  const parsed = parseNewPassword(password);
  const accepted = missing.length === 0 ? 'strong' : missing.length < 3 ? 'fair' : 'weak';
  const strength = !parsed.ok && parsed.problem === 'passwordTooShort' ? 'short' : accepted;

  if (!password) return t('rule');
  return (
    <div className={styles.strength} data-strength={strength}>
      <span className={styles.bar} />
      <strong aria-live="polite">{t(`strength.${strength}`)}</strong>
      <p>
        {strength === 'short' && t('rule')}
        {strength !== 'short' &&
          missing.length > 0 &&
          `${t('stronger')} ${missing.map((hint) => t(`hint.${hint}`)).join(' · ')}`}
      </p>
    </div>
  );
}
