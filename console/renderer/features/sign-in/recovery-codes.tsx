import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { Button } from '#shared/ui/button.tsx';
import styles from './sign-in.module.css';

/** The server gives them once, so they outlive the form that asked until someone has read them. */
export const useRecoveryCodes = create<{ codes: string[] | null }>(() => ({ codes: null }));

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
