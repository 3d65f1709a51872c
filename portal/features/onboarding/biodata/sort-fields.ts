import { gapsIn, type PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, FIELDS, type Field } from '#shared/profile/fields.ts';
import { fieldPath, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import { isSameAnswer, typedIn, valuesBy } from '#shared/ui/reading/read-values.ts';

/** The parts of the page that checks a biodata. The last has only what the member asks for. */
type Part = 'doubtful' | 'missing' | 'read' | 'typed' | 'others';

interface Answers {
  read: DetailsValues;
  saved: DetailsValues;
  /** What the form opens with. */
  shown: DetailsValues;
  unsure: string[];
}

/** Where each field goes. It is settled when the page opens, so that nothing moves while they type. */
export function sortFields({ read, saved, shown, unsure }: Answers): Record<Part, Field[]> {
  const known = valuesBy((field) =>
    typedIn(typedIn(saved, field) === undefined ? read : saved, field),
  );
  const gaps = gapsIn(known as PartialDetails);
  // The PIN code's input looks up the district and the state.
  const needsPinCode = gaps.includes(FIELD.district) || gaps.includes(FIELD.state);

  function partOf(field: Field): Part {
    const [found, value] = [typedIn(read, field), typedIn(shown, field)];
    if (unsure.includes(fieldPath(field))) return 'doubtful';
    if (found !== undefined && !isSameAnswer(field, found, value)) return 'doubtful';
    if (gaps.includes(field) || (field === FIELD.pincode && needsPinCode)) return 'missing';
    if (found !== undefined) return 'read';
    // Its input shows only once the marital status calls for it.
    if (field.askedIf === 'marriedBefore' && typedIn(saved, field) === undefined) return 'missing';
    return value !== '' && value !== typedIn(saved, field) ? 'typed' : 'others';
  }

  const parts: Record<Part, Field[]> = {
    doubtful: [],
    missing: [],
    read: [],
    typed: [],
    others: [],
  };
  for (const field of FIELDS) parts[partOf(field)].push(field);
  return parts;
}
