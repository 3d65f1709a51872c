import { HOUR } from '#shared/domain/calendar.ts';
import { KEEP_UNUSED_FILES } from '#shared/domain/uploads.ts';
import { draftStore } from '#shared/ui/draft-store.ts';

/**
 * A draft that names uploaded files. It outlives its tab, which a phone closes without asking, and
 * ends a little before the server erases the files.
 */
export function uploadsDraft<Draft extends object>(memberId: string, name: string) {
  const store = draftStore<{ draft: Draft; until: number }>('localStorage', memberId, name);
  function kept() {
    const stored = store.read();
    return stored && stored.until > Date.now() ? stored : undefined;
  }
  return {
    read: () => kept()?.draft,
    write(this: void, draft: Draft | undefined) {
      const until = kept()?.until ?? Date.now() + KEEP_UNUSED_FILES - HOUR;
      const isEmpty = Object.values(draft ?? {}).every((value) => value === undefined);
      store.write(draft && !isEmpty ? { draft, until } : undefined);
    },
  };
}
