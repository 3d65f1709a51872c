import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';

/** The link, if this click would put another of the portal's pages in this one's place. */
function linkAway(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target === '_blank' || link.hasAttribute('download')) return undefined;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return undefined;
  return link.origin === location.origin && link.pathname !== location.pathname ? link : undefined;
}

/** While it is mounted, asks before a link is followed. The plain router has no `useBlocker`. */
export function LeavingQuestion() {
  const { t } = useTranslation('portal-photos');
  const [link, setLink] = useState<HTMLAnchorElement>();

  useEffect(() => {
    function ask(event: MouseEvent) {
      // Skips our own click after confirming (untrusted), and one that another upload stopped.
      const away = event.isTrusted && !event.defaultPrevented && linkAway(event);
      if (!away) return;
      event.preventDefault();
      setLink(away);
    }
    addEventListener('click', ask, { capture: true });
    return () => removeEventListener('click', ask, { capture: true });
  }, []);

  return (
    <ConfirmDialog
      open={link !== undefined}
      danger
      title={t('leaving.title')}
      confirmLabel={t('leaving.leave')}
      onConfirm={() => link?.click()}
      onClose={() => setLink(undefined)}
    >
      <p>{t('leaving.text')}</p>
    </ConfirmDialog>
  );
}
