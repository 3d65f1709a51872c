import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { formatCount, formatWhen } from '#console/renderer/common/format.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

export const useBackups = () =>
  useGet('/admin/backups', useStaff().role === 'owner' ? {} : null, { refreshInterval: 60_000 });

/** Tells an owner what is wrong with the nightly backups, if anything is. */
export function BackupWarnings({ withLink }: { withLink?: boolean }) {
  const { t } = useTranslation('console-backups');
  const { data } = useBackups();
  if (!data?.isOn) return null;
  const { isLate, last, lastWholeAt, failure } = data;
  const when = (at: string) => ({ when: formatWhen(at) });
  const lostFiles = last?.lostFiles ?? 0;
  const [title, ...more] = [
    isLate && (last ? t('warning.late', when(last.takenAt)) : t('warning.none')),
    failure && t(`warning.${failure.cause}`, when(failure.at)),
    lostFiles > 0 && t('warning.lostFiles', { number: formatCount(lostFiles) }),
    lostFiles > 0 && lastWholeAt && t('warning.lastWhole', when(lastWholeAt)),
  ].filter((text) => typeof text === 'string');
  if (!title) return null;

  const link = withLink && (
    <ButtonLink variant="secondary" size="small" to="/admin/backups">
      {t('title')}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" title={title} action={link}>
      {[...more, t(last || failure ? 'warning.tell' : 'warning.soon')].join(' ')}
    </Notice>
  );
}
