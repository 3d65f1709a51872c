/**
 * Unsaved work, kept in this browser under the member's id. Signing out clears it, and a sign-in
 * that merely expired does not. With storage switched off or full, there is simply no draft.
 */
export function draftStore<Draft>(
  storage: 'localStorage' | 'sessionStorage',
  memberId: string,
  name: string,
) {
  const key = `sobat_draft:${memberId}:${name}`;
  return {
    read(this: void): Draft | undefined {
      try {
        return (JSON.parse(window[storage].getItem(key) ?? 'null') as Draft | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(this: void, draft: Draft | undefined) {
      try {
        if (draft === undefined) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(draft));
      } catch {
        // The form itself still holds the work.
      }
    },
  };
}
