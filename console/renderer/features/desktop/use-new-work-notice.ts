import { useEffect, useRef } from 'react';
import { QUEUES } from '#console/bridge.ts';
import { desktop } from '#console/renderer/common/desktop.ts';
import type { Output } from '#shared/contracts/table.ts';

/** Tells the app when a queue has grown. It notifies only if its window is in the background. */
export function useNewWorkNotice(backlog: Output<'/admin/review/backlog'> | undefined): void {
  const previous = useRef(backlog);
  useEffect(() => {
    const before = previous.current;
    previous.current = backlog;
    if (!before || !backlog) return;
    for (const queue of QUEUES) {
      const { waiting } = backlog[queue];
      if (waiting > before[queue].waiting) void desktop?.announceWork({ queue, waiting });
    }
  }, [backlog]);
}
