import { recountTallies } from '#api/features/tallies/upkeep.ts';
import { hashPassword } from '#api/platform/crypto/passwords.ts';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { NEWS_JOB } from '#api/features/notifications/tell.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { Payment } from '#api/features/billing/model.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { Member } from '#api/features/members/model.ts';
import { signInOf } from '#api/features/members/sign-in.ts';
import { seedAdditions } from './additions.ts';
import { addDayAtOffice } from './day-at-office.ts';
import { seedDrafts } from './drafts.ts';
import { prepareReview } from './prepare-review.ts';
import { FIXED_MEMBERS } from './fixed-members.ts';
import { seedIntroductions } from './introductions.ts';
import { addEncounters } from './lives/encounters.ts';
import { addIncidents } from './lives/incidents.ts';
import type { Life } from './lives/life.ts';
import { inventNewcomer, live, type Newcomer } from './lives/live.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from './logins.ts';
import { seedOwnWords } from './own-words.ts';
import { recordRefunds } from './refunds.ts';
import { seedRegisterUpdate } from './register-update.ts';
import { addConversations } from './romances/add-conversations.ts';
import { insertRows, noRows } from './rows.ts';
import { seedStaff } from './staff.ts';
import { addWaitingConfirmation } from './forgotten-password.ts';

const BATCH = 1000;
/** So many get the stories that are told row by row. The rest are there to be searched. */
const FOREGROUND = 300;

/** A deleted member's id lives on in these tables, and must not pass to anyone else. */
const HOLDERS_OF_IDS = new Map<AnyTable, string>([
  [Member, 'id'],
  [DeletedMember, 'memberId'],
  [Payment, 'memberId'],
]);

async function highestMemberId({ db }: Tx): Promise<number> {
  let highest = 0;
  for (const [table, column] of HOLDERS_OF_IDS) {
    const [row] = (await table.knexTable(db).max({ id: column })) as { id: number | null }[];
    highest = Math.max(highest, row?.id ?? 0);
  }
  return highest;
}

/** Leaves out anyone whose number or e-mail address a visitor has signed up with. */
async function withoutClashes({ db }: Tx, newcomers: Newcomer[]): Promise<Newcomer[]> {
  const taken = new Set<unknown>();
  for (const column of ['mobileNumber', 'email'] as const) {
    const wanted = newcomers.map(({ contacts }) => contacts[column]);
    for (const value of await Member.query(db).whereIn(column, wanted).pluck(column))
      taken.add(value);
  }
  return newcomers.filter(
    ({ contacts }) => !taken.has(contacts.mobileNumber) && !taken.has(contacts.email),
  );
}

function shareSignIn(family: Life[]) {
  const members = family.map(({ member }) => member);
  const [first] = members;
  if (!first) return;
  for (const member of members) {
    const others = members.filter((each) => each !== member).map(({ id }) => id);
    const seat = member === first ? 0 : member.id;
    Object.assign(member, signInOf(first), { seat, sharesWith: others, siblingIds: others });
  }
}

async function seedBatch(tx: Tx, from: number, to: number, passwordHash: string) {
  const office = await seedStaff(tx, passwordHash);
  if (from === 0) await seedAdditions(tx);
  const world = { config: tx.config, now: tx.now(), office, rows: noRows() };
  const invented = Array.from({ length: to - from }, (_, index) =>
    inventNewcomer(world, from + index),
  );
  const newcomers = await withoutClashes(tx, invented);
  const firstId = (await highestMemberId(tx)) + 1;

  const lives = newcomers
    .sort((a, b) => a.joinedAt - b.joinedAt)
    .map((newcomer, index) => live(world, newcomer, firstId + index, passwordHash));
  shareSignIn(lives.filter(({ member }) => member.mobileNumber === DEMO_LOGINS.family));
  addEncounters(lives);
  const foreground = lives.filter(({ who }) => who.serial < FOREGROUND);
  const moneyRequest = from === 0 ? addIncidents(foreground) : undefined;

  await insertRows(
    tx,
    lives.map(({ member }) => member),
    world.rows,
  );
  await prepareReview(tx, foreground);
  if (from === 0) {
    await recordRefunds(tx, office);
    await seedOwnWords(tx);
    await addWaitingConfirmation(tx, foreground);
    await seedRegisterUpdate(tx);
    await addConversations(tx, foreground, moneyRequest);
    await seedIntroductions(tx, office);
    await addDayAtOffice(tx, office, foreground);
    // These stories are in the past, so no one is told of them now.
    await JobRow.query(tx.db).delete().where({ kind: NEWS_JOB });
    await seedDrafts(tx);
  }
  await writeStored(tx.db, 'demoMembers', String(to));
}

/**
 * Brings the invented members up to `memberCount`, and always makes those with printed logins.
 * Each batch commits together with the count, so a run that is cut short is simply carried on.
 */
export async function seedDemo(app: Services, memberCount: number): Promise<void> {
  const wanted = Math.max(memberCount, FIXED_MEMBERS.length);
  const seeded = Number((await readStored(app.db, 'demoMembers')) ?? 0);

  if (seeded < wanted) {
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    for (let from = seeded; from < wanted; from += BATCH) {
      await transact(app, (tx) =>
        seedBatch(tx, from, Math.min(from + BATCH, wanted), passwordHash),
      );
    }
  }

  const total = String(Math.max(seeded, wanted));
  if ((await readStored(app.db, 'demoMembersCounted')) === total) return;
  await transact(app, async (tx) => {
    await recountTallies(tx);
    await writeStored(tx.db, 'demoMembersCounted', total);
  });
}
