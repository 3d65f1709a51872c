import type { Selection } from '#shared/contracts/calls/directory.ts';
import { allOf } from '#shared/domain/ids/combine.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import type { Scope } from '#api/platform/services.ts';
import { selectedMembers } from '#api/features/directory/selection.ts';
import { currentIndex } from '#api/features/members/search-index/follow.ts';

/** Whom a notice is for: a selection, or else everyone. It cannot reach those who have no sign-in. */
export async function audienceOf(scope: Scope, to: Selection | undefined) {
  const { everyone, texts } = await currentIndex(scope);
  const meant = to ? await selectedMembers(scope, to) : everyone;
  const unreached = new IdSet().addAll(allOf([texts.standing.holding(['noSignIn']), meant]));
  return { meant, unreached, reached: meant.size() - unreached.size() };
}
