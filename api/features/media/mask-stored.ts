import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { judgeMasking } from '#api/platform/imaging/masking/verdict.ts';
import { UnreadableFile } from '#api/platform/imaging/unreadable-file.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import { errorCode } from '#api/platform/operator-error.ts';
import type { Scope, Services, Tx } from '#api/platform/services.ts';
import { findMember } from '../members/store.ts';
import { keepCode, readCodes } from '../signed-codes/store.ts';
import { StoredFile } from './model.ts';
import { rewriteDocument } from './rewrite-document.ts';

/** Few, because a server that is stopping waits for them. */
const BATCH = 4;

const unread = ({ db }: Scope) => StoredFile.query(db).where({ type: 'document', masking: null });

/** It is too late to refuse a document for its code. */
function codeAmong(app: Services, texts: string[]) {
  try {
    return readCodes(app, texts);
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

/** The rewrite that masks a document which was stored unread. */
export async function readStoredDocument(app: Services, file: StoredFile, stored: Buffer) {
  const { image, codes, findings } = await app.decoder.maskStored(stored);
  const owner = await findMember(app, { id: file.memberId });
  const isInUse = [owner?.documentFront, owner?.documentBack].includes(file.publicId);
  const code = codeAmong(app, codes);
  const masking = judgeMasking(findings, isInUse && !code ? owner?.documentType : null);
  return {
    image: masking === 'clear' ? undefined : image,
    async record(tx: Tx) {
      await unread(tx).where({ id: file.id }).patch({ masking });
      await keepCode(tx, file, code);
    },
  };
}

/** Answers false if the document must wait for another turn. */
async function maskOne(app: Services, file: StoredFile): Promise<boolean> {
  let isOpen = false;
  try {
    await rewriteDocument(app, file, async (stored, { masking }) => {
      isOpen = true;
      return masking === null ? readStoredDocument(app, file, stored) : {};
    });
  } catch (error) {
    const reason = error instanceof UnreadableFile ? error.reason : undefined;
    const code = error instanceof ApiError ? error.code : undefined;
    if (reason === 'busy' || code === 'STALE_VERSION') return false;
    // The server's own trouble, such as a full disk: the job is tried again.
    const isFilesFault = reason ?? code ?? (!isOpen && !errorCode(error));
    if (!isFilesFault) throw error;
    app.log.warn({ file: file.publicId, err: error }, 'document not masked');
    await unread(app).where({ id: file.id }).patch({ masking: 'unsure' });
  }
  return true;
}

/** Masks the documents that were stored before uploads were read, one at a time. */
export const maskStoredDocuments: Runnable = {
  kind: 'files.mask',
  routine: true,
  async run(app) {
    const files = await unread(app).orderBy('id').limit(BATCH);
    let failures = 0;
    for (const file of files) {
      try {
        if (!(await maskOne(app, file))) return { againIn: MINUTE };
      } catch (error) {
        // One picture that a library fails on must not leave all those behind it unmasked.
        if (++failures === files.length) throw error;
        app.log.warn({ file: file.publicId, err: error }, 'document not masked yet');
      }
    }
    return { againIn: files.length === BATCH ? 0 : HOUR };
  },
};
