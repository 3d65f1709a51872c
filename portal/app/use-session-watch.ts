import i18next from 'i18next';
import { useEffect } from 'react';
import { useSWRConfig, unstable_serialize } from 'swr';
import { SESSION_KEY, useSession } from '#portal/entities/member/use-member.ts';
import { api, onCallFailure } from '#shared/ui/api.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

/** Keeps the session up to date. The route guards redirect when it changes. */
export function useSessionWatch() {
  const { data, mutate: refresh } = useSession();
  const { cache, mutate } = useSWRConfig();
  const memberId = data?.member?.id;

  // A refusal means that the sign-in has ended, or that the member's state is not what we thought.
  useEffect(
    () =>
      onCallFailure(({ code, status }) => {
        if (code === 'SIGN_IN_REQUIRED' || status === 403) void refresh();
      }),
    [refresh],
  );

  // Back can bring a page out of the browser's memory after its member has signed out.
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent) => void (persisted && refresh());
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [refresh]);

  // E-mail follows a language that the member chooses, not whichever a borrowed phone is set to.
  useEffect(() => {
    if (!memberId) return;
    const save = () =>
      void api.post('/user/settings', { language: currentLanguage() }).catch(() => {});
    i18next.on('languageChanged', save);
    return () => i18next.off('languageChanged', save);
  }, [memberId]);

  // Clears the cache whenever the member's sign-in ends, for any reason.
  useEffect(() => {
    if (!memberId) return;
    return () => {
      // A copy, because a page that is open puts its keys back at once.
      for (const key of Array.from(cache.keys())) {
        if (key === unstable_serialize(SESSION_KEY)) continue;
        cache.delete(key);
        void mutate(key);
      }
    };
  }, [memberId, cache, mutate]);

  return data?.member;
}
