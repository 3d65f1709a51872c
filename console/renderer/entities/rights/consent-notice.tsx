import { useTranslation } from 'react-i18next';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';

/** What the member has not agreed to. */
export function ConsentNotice({ userId }: { userId: string }) {
  const { t } = useTranslation('console-rights');
  const { data, error } = usePost('/admin/user/consents', { userId });
  if (!data) return error ? <Notice tone="warning">{t('unknown')}</Notice> : null;

  const needed = data.standing.filter((each) => each.needed);
  const lines = (['refused', 'missing', 'outdated'] as const).flatMap((state) => {
    const purposes = needed.filter((each) => each.state === state);
    const list = purposes.map(({ purpose }) => t(`purpose.${purpose}`)).join(', ');
    return list ? [`${t(`state.${state}`)}: ${list}`] : [];
  });
  if (needed.some(({ state, channel }) => state === 'given' && channel === 'familyBrowser')) {
    lines.push(t('answeredByFamily'));
  }
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}
