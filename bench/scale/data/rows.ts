import { hash } from 'node:crypto';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { financialYear } from '#shared/domain/gst.ts';
import { createChance } from '#api/demo/drawings/chance.ts';
import { mobileOf } from '#api/demo/seed/people/contacts.ts';
import type { NewPayment } from '#api/features/billing/model.ts';
import { derivedColumns } from '#api/features/members/derived-columns.ts';
import { listingOf } from '#api/features/members/listing.ts';
import { entryOf } from '#api/features/members/search-index/entries.ts';
import { newMember } from '#api/features/members/store.ts';
import type { Config } from '#api/platform/config/config.ts';
import { createDetailsInventor } from './details.ts';
import { inventLife, joiningTime } from './life.ts';
import { PLAIN_TABLE, plainRowOf } from './plain-table.ts';

// prettier-ignore
export const TABLES = [
  'members', 'listings', 'index_entries', 'payments', 'decisions', 'marriages', 'renewal_notices',
  PLAIN_TABLE,
] as const;
type Table = (typeof TABLES)[number];
export type AddRow = (table: Table, row: object) => void;

interface World {
  config: Config;
  size: number;
  now: number;
  passwordHash: string;
  staffId: number;
}

/** Answers a function that adds one member's rows. Call it with the ids in order. */
export function createRowInventor({ config, size, now, passwordHash, staffId }: World) {
  const inventDetails = createDetailsInventor(config, now);
  const receiptsIssued = new Map<string, number>();

  const chance = createChance('members');

  function payment(memberId: number, name: string, at: number): Partial<NewPayment> {
    const prefix = `R/${financialYear(at)}`;
    const issued = (receiptsIssued.get(prefix) ?? 0) + 1;
    receiptsIssued.set(prefix, issued);
    return {
      orderId: `SB_${name}`,
      memberId,
      amountPaise: config.feePaise,
      method: chance.odds(0.04) ? 'cash' : 'phonepe',
      state: 'COMPLETED',
      transactionId: `T${name}`,
      receiptNumber: `${prefix}/${String(issued).padStart(6, '0')}`,
      createdAt: at - MINUTE,
      expiresAt: at + 19 * MINUTE,
      completedAt: at,
      refundedAt: at < now - DAY && chance.odds(0.002) ? at + DAY : null,
      flaggedAt: at > now - 7 * DAY && chance.odds(0.002) ? at : null,
    };
  }

  return (id: number, add: AddRow): void => {
    const digest = hash('sha512', `member ${id}`);
    const publicId = (index: number) => digest.slice(index * 24, index * 24 + 24);
    const { details, mailbox, shared } = inventDetails(chance);
    const life = inventLife(chance, joiningTime(id, size, now), now);
    const { status, submittedAt, paidUntil, marriedAt } = life.memberFields;
    const photos = status ? [publicId(1)] : [];
    const given = {
      mobileNumber: mobileOf('member', id),
      email: `${mailbox}${id}@example.com`,
      language: chance.pick(['en', 'en', 'mr', 'mr', 'hi']),
      passwordHash,
      details: life.hasDetails ? details : {},
      photos,
      shownPhotos: status === 'ACTIVE' ? photos : [],
      photoVisibility: chance.odds(0.1) ? 'onRequest' : 'approvedMembers',
      documentFront: status ? publicId(2) : null,
      documentType: status ? 'aadhaar' : null,
    } as const;
    const member = Object.assign(newMember(given, now), life.memberFields, {
      id,
      publicId: publicId(0),
    });

    const listing = listingOf(member);
    add('members', Object.assign(member, derivedColumns(member)));
    if (listing) add('listings', listing);
    add('index_entries', entryOf(member));
    add(PLAIN_TABLE, plainRowOf(member, details, shared.moon));

    for (const [year, at] of life.paidAt.entries()) {
      add('payments', payment(id, `${publicId(3)}${year}`, at));
    }
    if (life.decidedAt && submittedAt) {
      const { decidedAt: at } = life;
      const decision = { memberId: id, staffId, status, at, waitedMs: at - submittedAt };
      add('decisions', { publicId: publicId(4), ...decision });
    }
    if (marriedAt) add('marriages', { memberId: id, marriedAt, met: chance.pick(['here', null]) });
    // As if already told, so that no reminder falls due while the data is kept.
    if (paidUntil && paidUntil > now - 8 * DAY && paidUntil < now + 90 * DAY) {
      add('renewal_notices', { memberId: id, paidUntil, daysBefore: 0 });
    }
  };
}
