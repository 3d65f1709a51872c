import { useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import styles from './desk.module.css';

const narrow = matchMedia('not all and (min-width: 52rem)');

function onNarrowChange(notify: () => void) {
  narrow.addEventListener('change', notify);
  return () => narrow.removeEventListener('change', notify);
}

/** Side by side with a divider that is remembered under `id`; on a phone, one below the other. */
export function Panes({ id, left, right }: { id: string; left: ReactNode; right: ReactNode }) {
  const { t } = useTranslation('console-case');
  const layout = useDefaultLayout({ id, onlySaveAfterUserInteractions: true });
  const stacked = useSyncExternalStore(onNarrowChange, () => narrow.matches);
  if (stacked)
    return (
      <div>
        {left}
        {right}
      </div>
    );
  return (
    <Group
      className={styles.panes}
      defaultLayout={layout.defaultLayout}
      onLayoutChanged={layout.onLayoutChanged}
    >
      <Panel id="left" minSize="25%">
        {left}
      </Panel>
      <Separator className={styles.separator} aria-label={t('divider')} />
      <Panel id="right" minSize="25%">
        {right}
      </Panel>
    </Group>
  );
}

export function Pane(props: ComponentProps<'section'> & { 'aria-label': string }) {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
  return <section className={styles.pane} tabIndex={0} {...props} />;
}
