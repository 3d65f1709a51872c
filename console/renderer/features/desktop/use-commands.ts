import { useEffect, useEffectEvent } from 'react';
import type { Command } from '#console/bridge.ts';
import { desktop } from '#console/renderer/common/desktop.ts';

export function useCommands(obey: (command: Command) => void): void {
  const onCommand = useEffectEvent(obey);
  useEffect(() => desktop?.onCommand((command) => onCommand(command)), []);
}
