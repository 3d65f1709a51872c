import { maskAadhaarNumbers, type Unlabelled } from '#shared/domain/aadhaar-in-text.ts';
import { draftStore } from './draft-store.ts';

/** Ids and addresses, in which every digit counts. */
const EXACT_FIELDS = ['userId', 'clientId', 'email', 'photo', 'url'];

/** A draft of typed text. The browser keeps an Aadhaar number no more than the server does. */
export function maskedDraftStore<Draft>(ownerId: string, name: string, unlabelled?: Unlabelled) {
  const { read, write } = draftStore<Draft>('localStorage', ownerId, name);
  const mask = (field: string, value: unknown) =>
    typeof value === 'string' && !EXACT_FIELDS.includes(field)
      ? maskAadhaarNumbers(value, unlabelled)
      : value;
  return {
    read,
    write: (draft: Draft | undefined) =>
      write(JSON.parse(JSON.stringify(draft ?? null, mask)) as Draft),
  };
}
