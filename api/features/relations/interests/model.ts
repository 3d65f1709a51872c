import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { PAIR, type Pair } from '../browsing/pairs.ts';

export interface Interest extends Pair {
  /** A block leaves an interest `withdrawn`, whether it was waiting or accepted. */
  state: 'waiting' | 'accepted' | 'declined' | 'withdrawn';
  /** Sealed. On acceptance it moves into the conversation. */
  note: string | null;
  answeredAt: number | null;
}

export const notePurpose = ({ byId, memberId }: Pick<Interest, 'byId' | 'memberId'>) =>
  `interest ${byId} ${memberId}`;

export const noteOf = ({ vault }: Scope, interest: Interest) =>
  interest.note && vault.openText(interest.note, notePurpose(interest));

/** Of two interests between the same people, the one that is later in this list stands. */
const STATES_BY_WEIGHT: Interest['state'][] = ['withdrawn', 'waiting', 'declined', 'accepted'];

export const Interest: Table<Interest> = defineTable('interests', {
  key: PAIR,
  sealed: { note: notePurpose },
  cascade: PAIR,
  // Without its state, from which one could tell who has blocked them.
  async download(scope, { id }) {
    const sent = await Interest.query(scope.db)
      .where({ byId: id })
      .orderBy(['createdAt', 'memberId']);
    const interestsSent = sent.map((interest) => ({
      to: profileNumber(interest.memberId),
      note: noteOf(scope, interest),
      at: isoInstant(interest.createdAt),
    }));
    return { interestsSent };
  },
  evidence: { interestsSent: ['to', 'at'] },
  movedByMerge: PAIR,
  async onMerge({ db }, { keptId, goneId }) {
    for (const end of ['byId', 'memberId'] as const) {
      for (const { byId, memberId, state } of await Interest.query(db).where(end, goneId)) {
        await Interest.query(db)
          .where({ byId, memberId, [end]: keptId })
          .whereIn('state', STATES_BY_WEIGHT.slice(0, STATES_BY_WEIGHT.indexOf(state)))
          .delete();
      }
    }
  },
});
