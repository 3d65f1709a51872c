import type { InferType } from 'yup';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { bool, oneOf, record } from '../schema/output.ts';

/** What has been checked of a profile, as other members are told. */
export const checks = record({
  /** What staff had beside the profile when they approved its name, birth date and gender. */
  document: oneOf([...DOCUMENT_TYPES, 'unspecified'] as const).nullable(),
  /** That document was shown at the office, and no reviewer has had a copy. */
  seenAtOffice: bool,
  /** The document's code has a verified signature, and the profile's name, birth and gender. */
  signedCode: bool,
  /** Staff have reached the member on their number. */
  phone: bool,
  email: bool,
});
export type Checks = InferType<typeof checks>;

/** What was checked for an approval. It outlives the document's image. */
export interface Verification {
  document: Checks['document'];
  /** The fingerprint of the certificate that verified the code, if the code matched the profile. */
  certificate: string | null;
  seenAtOffice?: true;
}
