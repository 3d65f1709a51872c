import { createStore } from 'zustand';
import { maskedDraftStore } from '#shared/ui/masked-draft-store.ts';

type Typed = Partial<Record<string, string>>;

/** What has been typed to each member and not yet sent. Every tab shares it. */
export function createTypedMessages(memberId: string) {
  const shelf = maskedDraftStore<Typed>(memberId, 'typed messages');
  const store = createStore<Typed>(() => shelf.read() ?? {});
  return {
    store,
    /** After another tab has changed the shelf. */
    reread: () => store.setState(shelf.read() ?? {}, true),
    set(userId: string, text: string) {
      shelf.write({ ...shelf.read(), [userId]: text.trim() ? text : undefined });
      store.setState({ [userId]: text });
    },
  };
}
