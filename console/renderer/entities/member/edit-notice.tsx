import { useTranslation } from 'react-i18next';
import { Notice } from '#shared/ui/notice.tsx';
import { DetailsCollisions } from '#shared/ui/profile/details-collisions.tsx';
import type { DraftedDetails } from '#shared/ui/profile/use-drafted-details.ts';

/** Why the form holds something other than the saved record. */
export function EditNotice({ form, stale }: { form: DraftedDetails; stale: boolean }) {
  const { t } = useTranslation('console-member');
  if (form.collisions.length > 0) return <DetailsCollisions form={form} />;
  if (stale) return <Notice tone="danger">{t('edit.stale')}</Notice>;
  return form.restored && <Notice>{t('edit.draftKept')}</Notice>;
}
