import { createStore } from 'zustand';
import { CallError } from '#shared/contracts/client.ts';
import type { Message } from '#shared/contracts/records/message.ts';

export interface Unsent {
  userId: string;
  /** The same in every attempt, which is how the server knows a second copy. */
  clientId: string;
  text: string;
  /** Why the server refused it. It then waits for the member. */
  refusal?: string;
}

interface OutboxState {
  unsent: Unsent[];
  /** Shown until the conversation has been fetched again. */
  delivered: { userId: string; message: Message }[];
  /** The last attempt got no answer. */
  stalled: boolean;
}

interface OutboxStorage {
  read: () => Unsent[] | undefined;
  write: (unsent: Unsent[] | undefined) => void;
}

const newClientId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Without a connection or a sign-in, or with the server in trouble, a later attempt may work. */
const isRefusal = (error: unknown): error is CallError =>
  error instanceof CallError &&
  error.code !== 'UNREACHABLE' &&
  error.status !== 401 &&
  error.status < 500;

/** Messages stay on `storage`, which every tab shares, until the server has them. They go in order. */
export function createOutbox(
  storage: OutboxStorage,
  deliver: (unsent: Unsent) => Promise<Message>,
) {
  const store = createStore<OutboxState>(() => ({
    unsent: storage.read() ?? [],
    delivered: [],
    stalled: false,
  }));
  let storageWorks = true;
  let flushing: Promise<void> | undefined;

  const current = () => (storageWorks ? (storage.read() ?? []) : store.getState().unsent);

  function change(edit: (unsent: Unsent[]) => Unsent[]) {
    const unsent = edit(current());
    storage.write(unsent.length > 0 ? unsent : undefined);
    storageWorks &&= (storage.read() ?? []).length === unsent.length;
    store.setState({ unsent });
  }

  const discard = (clientId: string) =>
    change((all) => all.filter((each) => each.clientId !== clientId));

  const setRefusal = (clientId: string, refusal?: string) =>
    change((all) => all.map((each) => (each.clientId === clientId ? { ...each, refusal } : each)));

  async function deliverAll() {
    for (;;) {
      const next = current().find(({ refusal }) => !refusal);
      if (!next) return store.setState({ stalled: false });
      try {
        const sent = { userId: next.userId, message: await deliver(next) };
        store.setState(({ delivered }) => ({ delivered: [...delivered, sent], stalled: false }));
        discard(next.clientId);
      } catch (error) {
        if (!isRefusal(error)) return store.setState({ stalled: true });
        setRefusal(next.clientId, error.message);
      }
    }
  }

  const flush = () => (flushing ??= deliverAll().finally(() => (flushing = undefined)));

  return {
    store,
    flush,
    discard,
    /** After another tab has changed the storage. */
    reread: () => store.setState({ unsent: current() }),
    send(userId: string, text: string) {
      change((all) => [...all, { userId, clientId: newClientId(), text }]);
      return flush();
    },
    retry(clientId: string) {
      setRefusal(clientId);
      return flush();
    },
  };
}
