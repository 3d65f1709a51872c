import { createStore } from 'zustand';
import { maskedDraftStore } from '#shared/ui/masked-draft-store.ts';

type Typed = Partial<Record<string, string>>;

/** What has been typed to each member and not yet sent. Every tab shares it. */
export function createTypedMessages(memberId: string) {
  const storage = maskedDraftStore<Typed>(memberId, 'typed messages');
  const store = createStore<Typed>(() => storage.read() ?? {});
  return {
    store,
    /** After another tab has changed the storage. */
    reread: () => store.setState(storage.read() ?? {}, true),
    set(userId: string, text: string) {
      storage.write({ ...storage.read(), [userId]: text.trim() ? text : undefined });
      store.setState({ [userId]: text });
    },
  };
}
