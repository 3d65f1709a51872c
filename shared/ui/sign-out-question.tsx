import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { hasDrafts } from './draft-store.ts';

type SignOut = () => Promise<void>;

const useQuestion = create<{ signOut?: SignOut }>(() => ({}));

/** Signing out drops a person's drafts, so someone who has any is asked first. */
export async function askBeforeSignOut(ownerIds: string[], signOut: SignOut): Promise<void> {
  if (ownerIds.some(hasDrafts)) useQuestion.setState({ signOut });
  else await signOut();
}

export function SignOutQuestion() {
  const { t } = useTranslation('ui');
  const { signOut } = useQuestion();
  if (!signOut) return null;
  return (
    <ConfirmDialog
      open
      danger
      title={t('unsaved.title')}
      confirmLabel={t('unsaved.signOut')}
      onConfirm={signOut}
      onClose={() => useQuestion.setState({ signOut: undefined })}
    >
      <p>{t('unsaved.text')}</p>
    </ConfirmDialog>
  );
}
