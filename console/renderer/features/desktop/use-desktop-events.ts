import { useEffect, useEffectEvent } from 'react';
import type { Command } from '#console/bridge.ts';
import { desktop } from '#console/renderer/common/desktop.ts';

export function useCommands(obey: (command: Command) => void): void {
  const onCommand = useEffectEvent(obey);
  useEffect(() => desktop?.onCommand((command) => onCommand(command)), []);
}

interface DesktopEvents {
  /** Gets a whole path, such as /admin/review. */
  navigate: (path: string) => unknown;
  /** The Lock menu item was chosen, or the computer locked or went to sleep. */
  lock: () => unknown;
}

export function useDesktopEvents({ navigate, lock }: DesktopEvents): void {
  useCommands((command) => {
    if (command.type === 'open') navigate(`/admin/${command.page}`);
    if (command.type === 'lock') lock();
  });
}
