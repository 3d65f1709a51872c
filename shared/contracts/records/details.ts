import { withPadaApart } from '#shared/domain/horoscope/moon-signs.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import { optional, section } from '../schema/input.ts';
import { exactText } from '../schema/kinds.ts';
import { FIELD_SCHEMAS } from '../schema/profile-fields.ts';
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
  const { income, incomeText } = (group ?? {}) as Record<string, unknown>;
  if (typeof incomeText === 'string' && String(income) === String(incomeSpan(incomeText).min))
    return { ...(group as object), income: incomeText };
  return typeof income === 'string' ? { ...(group as object), incomeText: null } : group;
}

/** Any of the groups. An optional field that is left out keeps its value; `null` clears it. */
export const details = section({
  personalDetails: section(FIELD_SCHEMAS.personalDetails),
  basicDetails: section({ ...FIELD_SCHEMAS.basicDetails, incomeText: optional(exactText(40)) })
    .transform(keepExactHeight)
    .transform(keepIncomeText)
    .transform((group: object | undefined) => group && withPadaApart(group)),
  familyDetails: section(FIELD_SCHEMAS.familyDetails),
  addressDetails: section(FIELD_SCHEMAS.addressDetails),
  partnerpreferences: section(FIELD_SCHEMAS.partnerpreferences),
  ownFields: ownAnswers,
});
