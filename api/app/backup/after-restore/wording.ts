import { counted } from '../wording.ts';
import type { FinishedRestore } from './finish-restore.ts';

const CHANGES: Record<keyof NonNullable<FinishedRestore['changes']>, string> = {
  suspensions: 'suspensions made or lifted',
  passwords: "members' passwords",
  contacts: 'email addresses and mobile numbers',
  consents: 'consents given or withdrawn',
  privacy: 'privacy settings, pauses and marriages',
  takenDown: 'photos and approvals taken back',
  blocks: 'blocks and refusals',
  holds: 'legal holds',
  staff: 'staff added, disabled or changed',
};

const WHY_UNKNOWN = {
  unread: 'There was no database here that could be read',
  partlyRead: 'Part of the replaced database could not be read',
  notLater: "The replaced database was another site's, or older than the backup",
};

function describeCarried({ changes, deletions }: FinishedRestore): string[] {
  if (!changes && deletions === 0) return [];
  const kinds = Object.keys(CHANGES) as (keyof typeof CHANGES)[];
  return [
    'Carried over from the replaced database:',
    `  deleted members: ${deletions}`,
    ...(changes ? kinds.map((kind) => `  ${CHANGES[kind]}: ${changes[kind]}`) : []),
  ];
}

function describeUnknown({ replaced, gap, waitingStaff }: FinishedRestore): string[] {
  if (replaced === 'read') return ['Receipt numbers go on from where the replaced database was.'];
  return [
    `Warning: ${WHY_UNKNOWN[replaced]}, so deletions, suspensions and password changes since the backup may be undone. Repeat those that you know of.`,
    `Disabled all staff but owners (${waitingStaff}). Enable each who still works here, on the console's Staff page or with \`sobat staff enable\`.`,
    'Check the owners with `sobat staff list`: they have the passwords that they had then.',
    `Profile numbers and this year's receipt, invoice and credit note numbers skip ${gap.toLocaleString('en-IN')}, so that none repeats. Tell your accountant.`,
  ];
}

export const describeFinishedRestore = (done: FinishedRestore): string[] => [
  "Ended every sign-in, emailed code and link, biodata link, candidate's link and staff recovery code.",
  `Dropped ${counted(done.droppedMessages, 'waiting message')}, and queued ${counted(done.invitedAgain, 'invitation')} again.`,
  ...describeCarried(done),
  ...describeUnknown(done),
  `The next profile number is ${done.nextProfileNumber}.`,
];
