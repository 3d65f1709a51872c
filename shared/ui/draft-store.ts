const PREFIX = 'sobat_draft:';
const EMPTY = ['null', '""', '[]', '{}'];

/**
 * Unsaved work, kept in this browser under the id of the member or staff who typed it. A sign-in
 * that expires leaves it in place. With storage switched off or full, there is simply no draft.
 */
export function draftStore<Draft>(
  storage: 'localStorage' | 'sessionStorage',
  ownerId: string,
  name: string,
) {
  const key = `${PREFIX}${ownerId}:${name}`;
  return {
    read(this: void): Draft | undefined {
      try {
        return (JSON.parse(window[storage].getItem(key) ?? 'null') as Draft | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(this: void, draft: Draft | undefined) {
      const text = JSON.stringify(draft ?? null);
      try {
        if (EMPTY.includes(text)) window[storage].removeItem(key);
        else window[storage].setItem(key, text);
      } catch {
        // The form itself still holds the work.
      }
    },
  };
}

function storedKeys(): { storage: Storage; key: string }[] {
  try {
    return [localStorage, sessionStorage].flatMap((storage) =>
      Object.keys(storage).map((key) => ({ storage, key })),
    );
  } catch {
    // Storage is switched off, so it holds nothing.
    return [];
  }
}

const isDraftOf = (ownerId: string, key: string) => key.startsWith(`${PREFIX}${ownerId}:`);

export const hasDrafts = (ownerId: string): boolean =>
  storedKeys().some(({ key }) => isDraftOf(ownerId, key));

export function dropDrafts(ownerId: string): void {
  for (const { storage, key } of storedKeys()) if (isDraftOf(ownerId, key)) storage.removeItem(key);
}

/** Someone else's drafts stay: they have not been asked. */
export function clearStorageExceptDrafts(): void {
  for (const { storage, key } of storedKeys()) if (!key.startsWith(PREFIX)) storage.removeItem(key);
}
