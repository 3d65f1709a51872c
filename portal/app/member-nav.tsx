import {
  Bell,
  Heart,
  HeartHandshake,
  Info,
  MessageCircle,
  Phone,
  Search,
  Sparkles,
} from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { CountBadge } from '#portal/common/count-badge.tsx';
import { startLiveUpdates } from '#portal/entities/inbox/live-updates.ts';
import { keepSending } from '#portal/features/messages/use-outbox.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { useGet } from '#shared/ui/use-call.ts';
import styles from './top-bar.module.css';

const SEARCH = { to: '/home', name: 'home', Icon: Search } as const;
const FAVOURITES = { to: '/favorite', name: 'favorites', Icon: Heart } as const;

/** A phone's bar has room for five. The rest is in the account menu. */
const LINKS = {
  active: [
    SEARCH,
    { to: '/matches', name: 'matches', Icon: Sparkles },
    { to: '/interests', name: 'interests', Icon: HeartHandshake },
    { to: '/messages', name: 'messages', Icon: MessageCircle },
    FAVOURITES,
  ],
  pending: [
    SEARCH,
    FAVOURITES,
    { to: '/about', name: 'about', Icon: Info },
    { to: '/contact', name: 'contact', Icon: Phone },
  ],
} as const;

const LET_THE_PAGE_LOAD_MS = 1000;
const POLL_MS = 60_000;

function usePageLoaded(): boolean {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLoaded(true), LET_THE_PAGE_LOAD_MS);
    return () => clearTimeout(timer);
  }, []);
  return loaded;
}

export function MemberNav({ member: { id, state, married } }: { member: MemberInfo }) {
  const { t } = useTranslation('portal-app');
  const loaded = usePageLoaded();
  const live = loaded && (state === 'active' || state === 'pending');
  const counts: Partial<Record<string, number>> =
    useGet('/user/counts', loaded ? {} : null, { refreshInterval: live ? 0 : POLL_MS }).data ?? {};
  useEffect(() => (live ? startLiveUpdates(id) : undefined), [live, id]);
  useEffect(() => keepSending(id), [id]);
  return (
    <>
      {!married && (state === 'active' || state === 'pending') && (
        <nav className={styles.links} aria-label={t('nav.label')}>
          {LINKS[state].map(({ to, name, Icon }) => (
            <NavLink key={to} to={to}>
              <Icon />
              {t(`nav.${name}`)}
              <CountBadge count={counts[name]} />
            </NavLink>
          ))}
        </nav>
      )}
      <NavLink className={styles.bell} to="/notifications">
        <Bell />
        <span className="visually-hidden">{t('nav.notifications')}</span>
        <CountBadge count={counts.notifications} />
      </NavLink>
    </>
  );
}
