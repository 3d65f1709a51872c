import type { InferType } from 'yup';
import { integer, record, text } from '../schema/output.ts';
import { FIELD_SCHEMAS as fields } from '../schema/profile-fields.ts';

/** Shaped like `userDetails`, but any field may be missing. A group is gone once it is saved. */
export const importedDetails = record({
  personalDetails: record({ ...fields.personalDetails, fullName: text })
    .partial()
    .optional(),
  basicDetails: record({ ...fields.basicDetails, height: text, heightCm: integer })
    .partial()
    .optional(),
  familyDetails: record(fields.familyDetails).partial().optional(),
  addressDetails: record(fields.addressDetails).partial().optional(),
});
export type ImportedDetails = InferType<typeof importedDetails>;
