import type { InferType } from 'yup';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { oneOf, record } from '../schema/output.ts';

/** What staff checked before they approved a profile. */
export const verification = record({ documentType: oneOf(DOCUMENT_TYPES).nullable() });
export type Verification = InferType<typeof verification>;
