import { use, useState } from 'react';
import { knownDetails } from '#console/renderer/entities/member/known-details.ts';
import { officeProfileCalls } from '#shared/contracts/calls/office/profiles.ts';
import { CallError } from '#shared/contracts/client.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { listOf, optional } from '#shared/contracts/schema/input.ts';
import { phone } from '#shared/contracts/schema/kinds.ts';
import type { Input } from '#shared/contracts/table.ts';
import type { Language } from '#shared/domain/languages.ts';
import { MOST_PHONES } from '#shared/domain/office.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { ANSWER_GROUPS, DETAILS_GROUPS } from '#shared/profile/fields.ts';
import { api } from '#shared/ui/api.ts';
import { DraftOwner } from '#shared/ui/draft-owner.ts';
import { draftStore } from '#shared/ui/draft-store.ts';
import { failedWith } from '#shared/ui/failure.ts';
import type { AnswerName, StoredDetails } from '#shared/ui/profile/form-values.ts';
import { useDraftedDetails } from '#shared/ui/profile/use-drafted-details.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

/** Put into the form as if typed, so nothing of it is saved until the clerk saves. */
export interface InitialValues {
  /** Where they came from. It names their draft, which keeps them apart from a blank form's. */
  source: string;
  details?: StoredDetails;
  /** These two are only for someone new. */
  phones?: string[];
  language?: Language;
}

export type CreatePerson = (person: Input<'/admin/user/create'>) => Promise<MemberRecord>;

const register: CreatePerson = (person) => api.post('/admin/user/create', person);

const draftNames = (source: string) => ({
  details: `counter ${source}`,
  particulars: `counter ${source} particulars`,
});

/** Gives a function that drops what was typed in the form of a `source`. */
export function useForgetTyping() {
  const owner = use(DraftOwner) ?? '';
  return (source: string) => {
    for (const name of Object.values(draftNames(source)))
      draftStore('localStorage', owner, name).write(undefined);
  };
}

const particularsSchema = officeProfileCalls['/admin/user/edit'].input
  .pick(['email', 'oldNumber', 'language', 'reason'])
  .shape({ phones: listOf(optional(phone), MOST_PHONES) });

/** Where the server's complaints about the particulars are shown. */
const INPUT_FOR = {
  mobileNumber: 'phones.0',
  phones: 'phones.0',
  email: 'email',
  oldNumber: 'oldNumber',
  reason: 'reason',
} as const;

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The details and the office's own particulars of one person. `opened` is missing for someone new. */
export function usePersonForm(
  opened: MemberRecord | undefined,
  initial?: InitialValues,
  create = register,
) {
  const source = opened?.id ?? initial?.source ?? 'new';
  const drafts = draftNames(source);
  const forgetTyping = useForgetTyping();
  const [first] = useState(() => ({
    phones: (opened ?? initial)?.phones ?? [],
    email: opened?.email || null,
    oldNumber: opened?.oldNumber ?? null,
    language: (opened ?? initial)?.language ?? currentLanguage(),
  }));
  const details = useDraftedDetails(
    drafts.details,
    DETAILS_GROUPS,
    opened ? knownDetails(opened) : {},
    {
      asking: opened?.officeRun === false ? 'inPart' : 'briefly',
      initial: initial?.details,
    },
  );
  const particulars = useCheckedForm(particularsSchema, {
    draft: drafts.particulars,
    defaultValues: {
      phones: Array.from({ length: MOST_PHONES }, (_, at) => formatMobile(first.phones[at] ?? '')),
      email: first.email ?? '',
      oldNumber: first.oldNumber ?? '',
      language: first.language,
      reason: '',
    },
  });
  const [seen, setSeen] = useState(opened);
  const [stale, setStale] = useState(false);

  /** An input left blank is not sent, since `null` would be an answer such as "prefer not to say". */
  function answersIn(parsed: PartialDetails): PartialDetails {
    const typed = details.getValues();
    const changes = details.changesIn(typed) ?? {};
    const groups = ANSWER_GROUPS.filter((group) => changes[group]).map((group) => {
      const isSent = (name: AnswerName) =>
        typed[group]?.[name] !== '' || changes[group]?.[name] === '';
      const answers = Object.entries(parsed[group] ?? {});
      return [group, Object.fromEntries(answers.filter(([name]) => isSent(name as AnswerName)))];
    });
    return Object.fromEntries(groups) as PartialDetails;
  }

  /** Gives nothing if someone else changed the profile. The form then has both sets of changes. */
  async function edit(member: MemberRecord, change: object): Promise<MemberRecord | undefined> {
    const { id: userId, version } = member;
    try {
      return await api.post('/admin/user/edit', { userId, version, ...change });
    } catch (error) {
      if (!failedWith(error, 'STALE_VERSION')) throw error;
    }
    const { member: fresh } = await api.post('/admin/user/get', { userId });
    // A new photo or status moves the version too, but nothing that this form could overwrite.
    if (isSame([fresh.userDetails, fresh.phones], [member.userDetails, member.phones])) {
      return edit(fresh, change);
    }
    details.startFrom(knownDetails(fresh));
    setSeen(fresh);
    setStale(true);
    return undefined;
  }

  function send(parsed: PartialDetails) {
    const { reason, phones = [], ...rest } = particularsSchema.cast(particulars.getValues());
    const given = { ...rest, phones: phones.filter((each) => typeof each === 'string') };
    const userDetails = answersIn(parsed);
    if (!seen) return create({ ...given, userDetails });
    const changed = Object.entries(given).filter(
      ([name, value]) => !isSame(value, Reflect.get(first, name)),
    );
    if (changed.length + Object.keys(userDetails).length === 0) return Promise.resolve(seen);
    return edit(seen, { ...Object.fromEntries(changed), userDetails, reason });
  }

  const dropDraft = () => forgetTyping(source);

  /** Gives the saved record, or nothing if the form now shows why it was not saved. */
  async function save(parsed: PartialDetails): Promise<MemberRecord | undefined> {
    try {
      const saved = await send(parsed);
      if (saved) dropDraft();
      return saved;
    } catch (error) {
      const fields = error instanceof CallError ? error.fields : {};
      const [field, input] = Object.entries(INPUT_FOR).find(([name]) => fields[name]) ?? [];
      if (!field || !input) throw error;
      particulars.setError(input, { type: 'server', message: fields[field] });
      return undefined;
    }
  }

  return { details, particulars, stale, save, dropDraft };
}

export type PersonFormState = ReturnType<typeof usePersonForm>;
