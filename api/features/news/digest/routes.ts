import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { Digest } from './model.ts';

async function unsubscribe(scope: Scope, token: string) {
  const digest = await Digest.query(scope.db).findOne({ token });
  if (!digest) throw new ApiError('LINK_EXPIRED');
  await withMember(scope, { id: digest.memberId }, (tx, member) =>
    changeMember(tx, member, { digest: 'off' }),
  );
  return {};
}

export const digestRoutes = {
  '/digest/unsubscribe': ({ app, input }) => unsubscribe(app, input.token),
  '/digest/oneClick': ({ app, input }) => unsubscribe(app, input.token),
} satisfies Routes;
