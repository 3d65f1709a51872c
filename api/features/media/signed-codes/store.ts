import { signerOf } from '#api/platform/aadhaar/certificates.ts';
import { readAadhaarCode, type AadhaarCode } from '#api/platform/aadhaar/read-code.ts';
import { OversizedCode } from '#api/platform/aadhaar/secure-qr.ts';
import type { SealedColumn } from '#api/platform/crypto/reseal.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { MemberFields } from '#api/features/members/model.ts';

interface CodeRow {
  fileId: number;
  code: string;
}

const TABLE = 'document_codes';
const purposeOf = (fileId: number) => `document code ${fileId}`;

export const sealedCodes: SealedColumn<CodeRow> = {
  table: TABLE,
  key: ['fileId'],
  column: 'code',
  purpose: ({ fileId }) => purposeOf(fileId),
};

export const certificateOf = ({ config }: Scope, { signature }: AadhaarCode) =>
  (signature && signerOf(signature, config.identity.certificates)) ?? null;

function mostTrusted(scope: Scope, codes: AadhaarCode[]): AadhaarCode | null {
  const verified = codes.find((code) => certificateOf(scope, code));
  return verified ?? codes.find(({ signature }) => signature) ?? codes[0] ?? null;
}

/** The Aadhaar code among the texts of an upload's QR codes. Call it before storing anything. */
export function readCodes(scope: Scope, texts: readonly string[]): AadhaarCode | null {
  try {
    return mostTrusted(
      scope,
      texts.flatMap((text) => readAadhaarCode(text) ?? []),
    );
  } catch (error) {
    throw error instanceof OversizedCode ? new ApiError('FILE_CODE_TOO_LARGE') : error;
  }
}

/** The row goes when the file's does. */
export async function keepCode(tx: Tx, file: { id: number }, code: AadhaarCode | null) {
  if (!code) return;
  const sealed = tx.vault.sealText(JSON.stringify(code), purposeOf(file.id));
  await tx.db<CodeRow>(TABLE).insert({ fileId: file.id, code: sealed });
}

/** The code on either side of the member's present document. */
export async function codeOf(scope: Scope, { documentFront, documentBack }: MemberFields) {
  const sides = [documentFront, documentBack].filter((id) => id !== null);
  if (sides.length === 0) return null;
  const rows = await scope
    .db<CodeRow>(TABLE)
    .whereIn('fileId', scope.db('files').select('id').whereIn('publicId', sides))
    .orderBy('fileId');
  const open = ({ fileId, code }: CodeRow) =>
    JSON.parse(scope.vault.openText(code, purposeOf(fileId))) as AadhaarCode;
  return mostTrusted(scope, rows.map(open));
}
