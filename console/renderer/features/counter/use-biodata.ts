import { useState } from 'react';
import { portraitAmong, type Papers } from '#console/renderer/entities/counter/use-papers.ts';
import type { PersonFormState } from '#console/renderer/entities/counter/use-person-form.ts';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { parsePhone } from '#shared/domain/input/phone.ts';
import { DETAILS_GROUPS, FIELDS } from '#shared/profile/fields.ts';
import { fieldPath, formValues, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import {
  additions,
  answersAsTyped,
  findingsOf,
  typedIn,
  valuesBy,
  withStartingState,
  type Findings,
} from '#shared/ui/reading/read-values.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useDraft } from '#shared/ui/use-draft.ts';

/** What was read, and what it put into the form. */
interface Filling {
  findings: Findings;
  text: string | null;
  added: DetailsValues;
  phones: string[];
}

function setDetails({ details }: PersonFormState, values: DetailsValues) {
  for (const field of FIELDS) {
    const value = typedIn(values, field);
    if (value === undefined) continue;
    details.setValue(fieldPath(field), value, { shouldDirty: true });
    details.clearErrors(fieldPath(field));
  }
}

function addDetails(form: PersonFormState, { userDetails }: Findings): DetailsValues {
  const { details } = form;
  const language = currentLanguage();
  const saved = answersAsTyped(details.seen, language);
  const typed = withStartingState(details.changesIn(details.getValues()) ?? {});
  const added = additions(answersAsTyped(userDetails, language), saved, typed);
  setDetails(form, added);
  return added;
}

/** Puts each number that the form lacks into an empty input. */
function addPhones({ particulars }: PersonFormState, { mobileNumbers }: Findings): string[] {
  const typed = particulars.getValues('phones');
  const known = typed.map(parsePhone).map((parsed) => parsed.ok && parsed.value);
  const added = mobileNumbers.filter((number) => !known.includes(number)).map(formatMobile);
  const left = [...added];
  const phones = typed.map((each) => each || (left.shift() ?? ''));
  particulars.setValue('phones', phones, { shouldDirty: true });
  return added;
}

/** The biodata that the counter's form is filled from. Its pictures are kept only in memory. */
export function useBiodata(source: string, papers: Papers) {
  const draft = `counter ${source} biodata`;
  const [filling, keep, drop] = useDraft<Filling | undefined>(draft, undefined);
  const [reading, setReading] = useState<BiodataReading>();

  function fill(form: PersonFormState, read: BiodataReading) {
    const findings = findingsOf(read);
    keep({
      findings,
      text: read.original.text,
      added: addDetails(form, findings),
      phones: addPhones(form, findings),
    });
    setReading(read);
  }

  function forget() {
    drop();
    setReading(undefined);
  }

  /** Takes out whatever it put in and the clerk has not changed. */
  function takeOut(form: PersonFormState) {
    const { details, particulars } = form;
    const { added = {}, phones = [] } = filling ?? {};
    const now = details.getValues();
    const before = formValues(DETAILS_GROUPS, details.seen, currentLanguage());
    const restored = valuesBy((field) =>
      typedIn(added, field) === typedIn(now, field) ? typedIn(before, field) : undefined,
    );
    setDetails(form, restored);
    const kept = particulars.getValues('phones').map((each) => (phones.includes(each) ? '' : each));
    particulars.setValue('phones', kept, { shouldDirty: true });
    const portrait = portraitAmong(papers.files);
    if (portrait) papers.remove(portrait);
    forget();
  }

  const keptText = filling?.text ? { text: filling.text, pages: [] } : undefined;
  return {
    draft,
    findings: filling?.findings,
    original: reading?.original ?? keptText,
    portrait: reading?.portrait,
    fill,
    takeOut,
    forget,
  };
}

export type Biodata = ReturnType<typeof useBiodata>;
