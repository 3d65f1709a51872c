import { withPadaApart } from '#shared/domain/horoscope/moon-signs.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import { optional, section } from '../schema/input.ts';
import { exactText } from '../schema/kinds.ts';
import { FIELD_SCHEMAS, partialSchemasOf } from '../schema/profile-fields.ts';
import { ownAnswers } from './own-fields.ts';

/** 164 cm reads back as "5.5", which alone would be saved again as 165. */
function keepExactHeight(group: unknown): unknown {
  const { height, heightCm } = (group ?? {}) as Record<string, unknown>;
  const unchanged = typeof heightCm === 'number' && height === feetInches(heightCm);
  return unchanged ? { ...(group as object), height: heightCm } : group;
}

/**
 * A range or a foreign income reads back as rupees, with its `incomeText`. Sent back together, they
 * are the same income. Any other typed text is a new one, which `incomeText: null` tells the server.
 */
function keepIncomeText(group: unknown): unknown {
  const { income, incomeText: text } = (group ?? {}) as Record<string, unknown>;
  if (typeof text === 'string' && String(income) === String(incomeSpan(text).min))
    return { ...(group as object), income: text };
  return typeof income === 'string' ? { ...(group as object), incomeText: null } : group;
}

const readBasics = (group: object | undefined) =>
  group && withPadaApart(keepIncomeText(keepExactHeight(group)) as object);

const incomeText = optional(exactText(40));

/** Any of the groups. An optional field that is left out keeps its value; `null` clears it. */
export const details = section({
  personalDetails: section(FIELD_SCHEMAS.personalDetails),
  basicDetails: section({ ...FIELD_SCHEMAS.basicDetails, incomeText }).transform(readBasics),
  familyDetails: section(FIELD_SCHEMAS.familyDetails),
  addressDetails: section(FIELD_SCHEMAS.addressDetails),
  partnerpreferences: section(FIELD_SCHEMAS.partnerpreferences),
  ownFields: ownAnswers,
});

/** What staff enter: any of the fields. One that is left out keeps its value; `null` clears it. */
export const partialDetails = section({
  personalDetails: section(partialSchemasOf('personalDetails')),
  basicDetails: section({ ...partialSchemasOf('basicDetails'), incomeText }).transform(readBasics),
  familyDetails: section(partialSchemasOf('familyDetails')),
  addressDetails: section(partialSchemasOf('addressDetails')),
  partnerpreferences: section(FIELD_SCHEMAS.partnerpreferences),
  ownFields: ownAnswers,
});
