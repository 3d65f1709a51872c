import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import { LazyPushOffer } from '#portal/entities/push/lazy-push-offer.tsx';
import { formatDayOf } from '#shared/domain/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';

/** The one thing, if any, that a member should know about their own profile before browsing. */
export function OwnProfileNotice() {
  const { t } = useTranslation('portal-search');
  const { state, paused, photoRejection, changeRejection, waitingChanges, mayPay, paidUntil } =
    useMember();
  const link = (to: string, label: string) => (
    <ButtonLink variant="secondary" size="small" to={to}>
      {label}
    </ButtonLink>
  );

  if (state === 'pending')
    return (
      <>
        <Notice title={t('notice.waitingTitle')}>{t('notice.waiting')}</Notice>
        <LazyPushOffer awaited="review" />
      </>
    );
  if (photoRejection)
    return (
      <Notice tone="warning" action={link('/updatePhoto', t('notice.seeWhy'))}>
        {t('notice.photosTurnedDown')}
      </Notice>
    );
  if (changeRejection)
    return (
      <Notice tone="warning" action={link('/updateProfile', t('notice.seeWhy'))}>
        {t('notice.changeTurnedDown')}
      </Notice>
    );
  if (paused)
    return <Notice action={link('/account', t('notice.account'))}>{t('notice.paused')}</Notice>;
  if (!mayPay || !paidUntil)
    return (
      waitingChanges.length > 0 && (
        <Notice action={link('/updateProfile', t('notice.seeChanges'))}>
          {t('notice.changesWait')}
        </Notice>
      )
    );
  return (
    <Notice action={link('/payment', t('notice.renew'))}>
      {t('notice.ending', {
        date: formatDayOf(paidUntil, currentLanguage()),
      })}
    </Notice>
  );
}
