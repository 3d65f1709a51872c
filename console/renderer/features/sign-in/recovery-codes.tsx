import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import styles from './sign-in.module.css';
import { useRecoveryCodes } from './use-recovery-codes.ts';

export function RecoveryCodes({ codes }: { codes: string[] }) {
  const { t } = useTranslation('console-sign-in');
  return (
    <>
      <p>{t('recovery.text')}</p>
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button onClick={() => useRecoveryCodes.setState({ codes: null })}>
        {t('recovery.done')}
      </Button>
    </>
  );
}
