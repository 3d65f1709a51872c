import { Keyboard } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useHotkeys, useHotkeysOn } from '#console/renderer/common/use-hotkeys.ts';
import styles from './keys.module.css';

/** The keys, parted by spaces, and what they do. */
export type KeyList = [keys: string, does: string][];

/** A button, and the key `?`, that list a page's keys. `desk` adds those of the two panes. */
export function KeysHelp({ keys, desk }: { keys: KeyList; desk?: boolean }) {
  const { t } = useTranslation('console-case');
  const [open, setOpen] = useState(false);
  const { on } = useHotkeysOn();
  useHotkeys({ '?': () => setOpen(true) });
  const deskKeys: KeyList = [
    ['+ -', t('keys.zoom')],
    ['← ↑ → ↓', t('keys.pan')],
    ['0', t('document.fit')],
    ['T', t('document.turn')],
    ['B', t('keys.flip')],
    ['J K', t('keys.scroll')],
    ['H', t('keys.history')],
  ];
  return (
    <>
      <IconButton
        className={styles.opener}
        label={t('keys.title')}
        icon={<Keyboard />}
        aria-keyshortcuts="?"
        onClick={() => setOpen(true)}
      />
      <Dialog open={open} title={t('keys.title')} onClose={() => setOpen(false)}>
        <dl className={styles.list}>
          {[...keys, ...(desk ? deskKeys : [])].map(([caps, does]) => (
            <div key={caps}>
              <dt>
                {caps.split(' ').map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <Checkbox
          label={t('keys.on')}
          checked={on}
          onChange={({ target }) => useHotkeysOn.setState({ on: target.checked })}
        />
      </Dialog>
    </>
  );
}
