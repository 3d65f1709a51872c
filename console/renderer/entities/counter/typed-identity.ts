import { optional, type Kind } from '#shared/contracts/schema/input.ts';
import { phone, textOrNumber } from '#shared/contracts/schema/kinds.ts';
import { date, namePart } from '#shared/contracts/schema/profile-kinds.ts';
import { OLD_NUMBER_LENGTH } from '#shared/domain/office.ts';
import { namesWith, valueIn } from '#shared/profile/fields.ts';
import type { PersonFormState } from './use-person-form.ts';

function readable(kind: Kind<string>, typed: unknown): string | undefined {
  const schema = optional(kind);
  return (schema.isValidSync(typed) && schema.cast(typed)) || undefined;
}

/** Who the form is about so far, without anything that is half typed or wrong. */
export function typedIdentity({ details, particulars }: PersonFormState) {
  const values = details.getValues();
  const { firstName, middleName, lastName, dateOfBirth } = values.personalDetails ?? {};
  const { phones, oldNumber } = particulars.getValues();
  const relatives = namesWith('kind', 'mobile').map((name) => valueIn(values, name));
  return {
    firstName: readable(namePart, firstName),
    middleName: readable(namePart, middleName),
    lastName: readable(namePart, lastName),
    dateOfBirth: readable(date, dateOfBirth),
    phones: [...phones, ...relatives].flatMap((typed) => readable(phone, typed) ?? []),
    oldNumber: readable(textOrNumber(OLD_NUMBER_LENGTH), oldNumber),
  };
}

export type TypedIdentity = ReturnType<typeof typedIdentity>;
