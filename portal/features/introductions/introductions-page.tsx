import { Handshake, Link2Off, Phone } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Aside } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { useSession } from '#portal/entities/member/use-member.ts';
import { CallError } from '#shared/contracts/client.ts';
import { formatDayOf } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { chooseLanguage, currentLanguage, storedLanguage } from '#shared/ui/texts.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { OfferCard } from './offer-card.tsx';

const KEEP = { keepPreviousData: true };

/** What the office has picked: by a link's token, or without one, for the member who is signed in. */
export default function IntroductionsPage() {
  const { t } = useTranslation(['portal-biodata', 'biodata-sheet', 'fields', 'choices']);
  const { name: site, supportPhone } = useSite();
  const language = currentLanguage();
  // A link that was pasted into a sentence may bring its full stop along.
  const token = /^#(\w+)/.exec(useLocation().hash)?.[1];
  const link = usePost('/introductions/open', token ? { token, language } : null, KEEP);
  const member = useSession().data?.member;
  const own = usePost('/user/introductions', !token && member ? { language } : null, KEEP);
  const { data, error, mutate } = token ? link : own;

  // Many who read only Marathi have a phone that is set to English.
  const familyLanguage = link.data?.language;
  useEffect(() => {
    if (familyLanguage && !storedLanguage()) chooseLanguage(familyLanguage).catch(() => {});
  }, [familyLanguage]);

  async function answer(introductionId: string, said: 'yes' | 'no') {
    const input = { introductionId, answer: said };
    try {
      await (token
        ? api.post('/introductions/answer', { token, ...input })
        : api.post('/user/introductions/answer', input));
    } finally {
      await mutate();
    }
  }

  const callOffice = supportPhone && (
    <ButtonLink to={`tel:${supportPhone.replaceAll(' ', '')}`} variant="secondary" icon={<Phone />}>
      {t('offers.call')}
    </ButtonLink>
  );

  function content() {
    const isRefused = error instanceof CallError && [400, 401, 403, 404].includes(error.status);
    if (isRefused || (!token && member === null)) {
      return (
        <EmptyState icon={<Link2Off />} title={t('shared.goneTitle')} action={callOffice}>
          {t('offers.gone')}
        </EmptyState>
      );
    }
    if (!data) return <LoadingOrError error={error} onRetry={() => mutate()} />;
    if (data.offers.length === 0)
      return <EmptyState icon={<Handshake />} title={t('offers.none')} action={callOffice} />;
    return (
      <>
        <p>{t('offers.lead', { site })}</p>
        {data.offers.map((offer) => (
          <OfferCard key={offer.id} offer={offer} onAnswer={(said) => answer(offer.id, said)} />
        ))}
        {callOffice}
        {token && link.data && (
          <Aside>{t('offers.until', { date: formatDayOf(link.data.expiresAt, language) })}</Aside>
        )}
      </>
    );
  }

  return <Page title={t('offers.title')}>{content()}</Page>;
}
