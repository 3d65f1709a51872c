import { linkPurpose } from '#api/features/biodata/model.ts';
import { sealedPurpose } from '#api/features/privacy/deletion/sealed-record.ts';
import { notePurpose as favouriteNotePurpose } from '#api/features/relations/favourite-notes/model.ts';
import { notePurpose as interestNotePurpose } from '#api/features/relations/interests/notes.ts';
import { messagePurpose } from '#api/features/relations/messages/store.ts';
import { reportedMessagePurpose } from '#api/features/moderation/reports/conversation-routes.ts';
import { sealedCodes } from '#api/features/media/signed-codes/store.ts';
import { authenticatorPurpose } from '#api/features/staff/authenticator.ts';
import type { SealedColumn } from '#api/platform/crypto/reseal.ts';
import { payloadPurpose } from '#api/platform/jobs/job.ts';

const sealed = (
  table: string,
  column: string,
  key: string[],
  purpose: SealedColumn['purpose'],
): SealedColumn => ({ table, column, key, purpose });

/** Every column that holds sealed text. `sobat keys reseal` fails if it finds one that is not here. */
export const SEALED_COLUMNS: SealedColumn[] = [
  sealed('jobs', 'payload', ['id'], ({ kind }) => payloadPurpose(kind)),
  sealed('staff', 'authenticatorSecret', ['id'], authenticatorPurpose),
  sealed('sealed_members', 'record', ['memberId'], ({ memberId }) => sealedPurpose(memberId)),
  sealedCodes,
  sealed('interests', 'note', ['byId', 'memberId'], interestNotePurpose),
  sealed('messages', 'text', ['lowId', 'highId', 'seq'], messagePurpose),
  sealed('kept_messages', 'text', ['lowId', 'highId', 'seq'], messagePurpose),
  sealed('reported_messages', 'text', ['reportId', 'seq'], reportedMessagePurpose),
  sealed('favourite_notes', 'note', ['id'], favouriteNotePurpose),
  sealed('biodata_links', 'sealedToken', ['id'], ({ publicId }) => linkPurpose(publicId)),
];
