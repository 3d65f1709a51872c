import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { findSignedInMember } from '#api/features/access/member-sessions.ts';
import { revisionOf } from './revisions.ts';
import { inboxWatcher } from './watcher.ts';

/** Under the half minute after which some proxies give up on a silent request. */
const WAIT_SECONDS = 25;

export const inboxRoutes = {
  // Says only that something changed. The client then fetches it, through the usual access checks.
  async '/user/inbox/wait'({ app, member, input, credentials }) {
    const revision = await revisionOf(app, member.id);
    if (revision !== input.revision) return { revision };

    await inboxWatcher(app).wait(member.id, revision, (input.seconds ?? WAIT_SECONDS) * 1000);
    const stillSignedIn = await findSignedInMember(app, credentials.token('member'));
    if (!stillSignedIn) throw new ApiError('SIGN_IN_REQUIRED');
    return { revision: await revisionOf(app, member.id) };
  },
} satisfies Routes;
