import { profileNumber } from '#shared/domain/input/profile-number.ts';
import {
  stageOf,
  weightierAnswer,
  type Answer,
  type IntroductionStage,
  type IntroductionWay,
} from '#shared/domain/introductions.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Merge, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Someone } from '../members/model.ts';

/** The office showed `otherId` to `memberId`. A pair has one row, whichever way round. */
export interface IntroductionRow {
  id: number;
  publicId: string;
  memberId: number;
  otherId: number;
  how: IntroductionWay;
  byStaffId: number | null;
  createdAt: number;
  /** Set once `memberId` has been shown to `otherId` too. */
  shownBackAt: number | null;
  memberAnswer: Answer;
  otherAnswer: Answer;
  /** Follows from the two answers. */
  stage: IntroductionStage;
}

export interface IntroductionLinkRow {
  id: number;
  publicId: string;
  /** The family that reads it. */
  memberId: number;
  introductionIds: number[];
  tokenHash: string;
  /** So that staff can send the same link again. */
  sealedToken: string;
  createdAt: number;
  /** When it was first opened. */
  openedAt: number | null;
  expiresAt: number;
}

/** An introduction as one of its two members has it. */
export const sideOf = (row: IntroductionRow, { id }: Someone) =>
  row.memberId === id
    ? ({ column: 'memberAnswer', answer: row.memberAnswer, partnerId: row.otherId } as const)
    : ({ column: 'otherAnswer', answer: row.otherAnswer, partnerId: row.memberId } as const);

export const introductionsOf = ({ db }: Scope, { id }: Someone) =>
  IntroductionRow.query(db).where(
    (rows) => void rows.where({ memberId: id }).orWhere({ otherId: id }),
  );

/** Without those in which they were only shown to someone else. */
export const shownTo = (scope: Scope, member: Someone) =>
  introductionsOf(scope, member).where(
    (rows) => void rows.where({ memberId: member.id }).orWhereNotNull('shownBackAt'),
  );

export const introductionsBetween = (scope: Scope, member: Someone, otherIds: number[]) =>
  introductionsOf(scope, member).where(
    (rows) => void rows.whereIn('memberId', otherIds).orWhereIn('otherId', otherIds),
  );

/** Where both records of a person met the same member, the kept row takes on what the other holds. */
async function joinIntroductions(tx: Tx, { keptId, goneId }: Merge): Promise<void> {
  for (const gone of await introductionsOf(tx, { id: goneId })) {
    const { partnerId } = sideOf(gone, { id: goneId });
    if (partnerId === keptId) continue;
    const [kept] = await introductionsBetween(tx, { id: keptId }, [partnerId]);
    if (!kept) continue;

    const isSameWay = (kept.memberId === partnerId) === (gone.memberId === partnerId);
    const [first, second] = isSameWay
      ? [gone.memberAnswer, gone.otherAnswer]
      : [gone.otherAnswer, gone.memberAnswer];
    const memberAnswer = weightierAnswer(kept.memberAnswer, first);
    const otherAnswer = weightierAnswer(kept.otherAnswer, second);
    await IntroductionRow.query(tx.db)
      .findById(kept.id)
      .patch({
        memberAnswer,
        otherAnswer,
        stage: stageOf(memberAnswer, otherAnswer),
        shownBackAt: kept.shownBackAt ?? (isSameWay ? gone.shownBackAt : gone.createdAt),
      });
    await IntroductionRow.query(tx.db).deleteById(gone.id);

    const links = IntroductionLinkRow.query(tx.db).whereIn('memberId', [goneId, partnerId]);
    for (const { id, introductionIds } of await links) {
      const ids = new Set(introductionIds.map((each) => (each === gone.id ? kept.id : each)));
      await IntroductionLinkRow.query(tx.db)
        .findById(id)
        .patch({ introductionIds: [...ids] });
    }
  }
}

export const IntroductionRow: Table<IntroductionRow> = defineTable('introductions', {
  cascade: ['memberId', 'otherId'],
  async download(scope, member) {
    const rows = await shownTo(scope, member).orderBy('id');
    const introductions = rows.map((row) => ({
      profileNumber: profileNumber(sideOf(row, member).partnerId),
      answer: sideOf(row, member).answer,
      at: isoInstant(row.createdAt),
    }));
    return { introductions };
  },
  movedByMerge: ['memberId', 'otherId'],
  onMerge: joinIntroductions,
});

export const linkPurpose = (publicId: string) => `introduction link ${publicId}`;

export const IntroductionLinkRow: Table<IntroductionLinkRow> = defineTable('introduction_links', {
  json: ['introductionIds'],
  sealed: { sealedToken: ({ publicId }) => linkPurpose(publicId) },
  onRestore: 'empty',
  cascade: ['memberId'],
  movedByMerge: ['memberId'],
  noDownload: 'It holds a secret. What it shows comes out with the introductions',
});
