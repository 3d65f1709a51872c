import { signerOf } from '#api/platform/aadhaar/certificates.ts';
import { readAadhaarCode, type AadhaarCode } from '#api/platform/aadhaar/read-code.ts';
import { OversizedCode } from '#api/platform/aadhaar/secure-qr.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { StoredFile } from './model.ts';

interface CodeRow {
  fileId: number;
  code: string;
}

const purposeOf = (fileId: number) => `document code ${fileId}`;

export const CodeRow: Table<CodeRow> = defineTable('document_codes', {
  key: ['fileId'],
  sealed: { code: ({ fileId }) => purposeOf(fileId) },
  cascade: ['fileId'],
  download: async (scope, member: MemberFields) => ({
    readFromDocument: (await codeOf(scope, member))?.holder ?? null,
  }),
  evidence: { readFromDocument: true },
  movedByMerge: [],
});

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

export async function keepCode(tx: Tx, file: { id: number }, code: AadhaarCode | null) {
  if (!code) return;
  const sealed = tx.vault.sealText(JSON.stringify(code), purposeOf(file.id));
  await CodeRow.query(tx.db).insert({ fileId: file.id, code: sealed });
}

/** The code on either side of the member's present document. */
export async function codeOf(scope: Scope, { documentFront, documentBack }: MemberFields) {
  const sides = [documentFront, documentBack].filter((id) => id !== null);
  if (sides.length === 0) return null;
  const rows = await CodeRow.query(scope.db)
    .whereIn('fileId', StoredFile.query(scope.db).select('id').whereIn('publicId', sides))
    .orderBy('fileId');
  const open = ({ fileId, code }: CodeRow) =>
    JSON.parse(scope.vault.openText(code, purposeOf(fileId))) as AadhaarCode;
  return mostTrusted(scope, rows.map(open));
}
