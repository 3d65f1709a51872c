import { byKey } from '#api/platform/db/index-hints.ts';
import { defineLookUp, type LookUp } from '#api/platform/db/look-up.ts';
import type { Scope } from '#api/platform/services.ts';
import { unpackCard, type ShownMember } from '#api/features/members/card-details.ts';
import type { Someone } from '#api/features/members/model.ts';
import { REVISION } from '#api/features/members/search-index/columns.ts';
import { membersByIds } from '#api/features/members/store.ts';
import { INTERACTIONS, type Interactions, type ViewerAndMember } from './interactions.ts';

export interface Shown {
  member: ShownMember;
  interactions: Interactions;
}

type Row = Interactions & { memberId: number; card: string | null };

/** Makes a reader of members' cards and a viewer's interactions with them, for those who pass `only`. */
export function cardReader<Asked extends ViewerAndMember>(only: Omit<LookUp<Asked>, 'select'>) {
  const find = defineLookUp<Asked, Row>({
    asked: only.asked,
    select: `asked.memberId, entry.card, ${INTERACTIONS.select}`,
    joins: `${only.joins} ${INTERACTIONS.joins}
      left join index_entries as entry ${byKey()}
        on entry.memberId = asked.memberId and entry.revision = ${REVISION}`,
  });

  return async (scope: Scope, questions: Asked[]): Promise<Shown[]> => {
    if (questions.length === 0) return [];
    const rows = await find(scope.db, questions);
    // An entry of another revision may lack something that cards now show.
    const stale = rows.filter(({ card }) => card === null).map(({ memberId }) => memberId);
    const whole = new Map((await membersByIds(scope, stale)).map((each) => [each.id, each]));
    const rowOf = new Map(rows.map((row) => [row.memberId, row]));
    const shown: Shown[] = [];
    for (const { memberId } of questions) {
      const row = rowOf.get(memberId);
      const member = row?.card ? unpackCard(row.card) : whole.get(memberId);
      if (row && member) shown.push({ member, interactions: row });
    }
    return shown;
  };
}

const readCards = cardReader<ViewerAndMember>({ asked: INTERACTIONS.asked, joins: '' });

/** In the order of `ids`, without those who have been deleted. Details may be only a card's. */
export const readShown = (scope: Scope, viewer: Someone, ids: number[]) =>
  readCards(
    scope,
    ids.map((memberId) => ({ viewerId: viewer.id, memberId })),
  );
