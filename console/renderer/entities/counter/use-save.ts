import { useRef, useState } from 'react';
import { CallError } from '#shared/contracts/client.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { api } from '#shared/ui/api.ts';
import type { Duplicates } from '#console/renderer/entities/counter/duplicates.tsx';
import { typedIdentity } from '#console/renderer/entities/counter/typed-identity.ts';
import type { PersonFormState } from '#console/renderer/entities/counter/use-person-form.ts';

/** A press of Save: the checks, the question about a duplicate, and the call. */
export function useSave(
  form: PersonFormState,
  isNew: boolean,
  onSaved: (member: MemberRecord) => Promise<void>,
) {
  const { details, particulars } = form;
  const pressed = useRef(false);
  const [busy, setBusy] = useState(false);
  /** The person may have been registered. Only the very same request is sure to act once. */
  const [inDoubt, setInDoubt] = useState(false);
  const [duplicates, setDuplicates] = useState<Duplicates>([]);
  const [refusals, setRefusals] = useState(0);

  async function isLikelyDuplicate(): Promise<boolean> {
    const typed = typedIdentity(form);
    const { people } = await api.post('/admin/user/duplicates', typed, { readOnly: true });
    const likely = people.filter((each) => each.likely);
    setDuplicates(likely);
    return likely.length > 0;
  }

  async function send(parsed: PartialDetails, asksFirst: boolean) {
    if (isNew && !parsed.personalDetails?.firstName) {
      return details.setError('personalDetails.firstName', { message: 'required' });
    }
    setBusy(true);
    try {
      if (asksFirst && (await isLikelyDuplicate())) return;
      const saved = await form.save(parsed);
      setInDoubt(false);
      if (saved) void onSaved(saved);
    } catch (error) {
      if (isNew && error instanceof CallError) {
        setInDoubt(error.mayHaveHappened || (inDoubt && error.code === 'UNREACHABLE'));
      }
      throw error;
    } finally {
      setBusy(false);
    }
  }

  async function save({ despiteDuplicates = false } = {}) {
    if (pressed.current) return;
    pressed.current = true;
    const isValid = await particulars.trigger();
    const asksFirst = isNew && !inDoubt && !despiteDuplicates;
    await details.submit((parsed) => isValid && send(parsed, asksFirst))();
    pressed.current = false;
    // A form that was saved has been replaced by now.
    setRefusals((count) => count + 1);
  }

  return { save, busy, inDoubt, refusals, duplicates, closeQuestion: () => setDuplicates([]) };
}
