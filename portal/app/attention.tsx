import { lazy, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { useMember } from '#portal/entities/member/use-member.ts';
import { useGet } from '#shared/ui/use-call.ts';

const AttentionNotices = lazy(async () => ({
  default: (await import('#portal/features/rights/attention-notices.tsx')).AttentionNotices,
}));

/** The pages that show these notices: much visited, and with no form, payment or conversation. */
const PAGES = ['/home', '/account', '/status'];
/** These are empty for a member whose profile is withheld, who needs to be told why. */
const LISTS = ['/matches', '/interests', '/messages', '/favorite', '/visitors'];

/** Unread notices and missing consent. Its code is fetched only when there is something to say. */
export function Attention() {
  const { withheld, photosHidden } = useMember();
  const { pathname } = useLocation();
  const shown = PAGES.includes(pathname) || (withheld && LISTS.includes(pathname));
  const { data } = useGet('/user/attention', shown ? {} : null);
  if (!data || !(withheld || photosHidden || Object.values(data).some(Boolean))) return null;
  return (
    <Suspense>
      <AttentionNotices {...data} />
    </Suspense>
  );
}
