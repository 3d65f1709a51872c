import { Check } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import { FormCard, SmallPrint } from '#portal/common/form-card.tsx';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { useSignOut } from '#portal/entities/member/sign-out.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { formatDayOf } from '#shared/domain/format.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { pageFacts } from '#shared/pages/page-facts.ts';
import { OfficePayment } from './office-payment.tsx';
import { PayButton } from './pay-button.tsx';
import styles from './payment.module.css';
import { PlanPurchase } from './plan-purchase.tsx';
import { useFreshSite } from './use-fresh-site.ts';

/** If its script does not arrive, the member can still pay. */
const CountBeforePaying = lazy(() =>
  import('./count-before-paying.tsx').catch(() => ({ default: () => null })),
);

const INCLUDED = ['search', 'contacts', 'noRenewal'] as const;

export default function PaymentPage() {
  const { t } = useTranslation(['portal-payment', 'portal-app', 'portal-auth', 'payment-terms']);
  const member = useMember();
  const signOut = useSignOut();
  const site = useFreshSite();
  const { context, fee, ageMale, ageFemale, ageOther } = pageFacts(site);
  const { online, withGst } = site.payment;

  if (!member.mayPay) return <Navigate to={landingPath(member)} replace />;

  const date = member.paidUntil && formatDayOf(member.paidUntil, currentLanguage());
  const renewal =
    member.state === 'lapsed' ? t('pay.ended', { date }) : t('pay.ends', { date, context });
  const ineligible = member.rejection?.reason === 'ineligible';
  const renewalLead = ineligible ? undefined : renewal;
  const payTheFee = online ? (
    <PayButton>{t('pay.submit', { fee })}</PayButton>
  ) : (
    <OfficePayment price={site.fee} />
  );
  return (
    <FormCard
      title={date ? t('pay.renewTitle') : t('pay.title', { context })}
      lead={date ? renewalLead : t('pay.lead', { context })}
    >
      {!site.plans && (
        <p className={styles.price}>
          <strong>{t('pay.price', { fee })}</strong>{' '}
          {withGst ? t('pay.periodWithGst') : t('pay.period')}
        </p>
      )}
      <ul className={styles.included}>
        {INCLUDED.map((item) => (
          <li key={item}>
            <Check /> {t(`pay.included.${item}`)}
          </li>
        ))}
      </ul>
      {!date && (
        <Notice title={t('portal-auth:signup.whoMayJoin')}>
          {t('portal-auth:signup.ages', { ageMale, ageFemale, ageOther })}
        </Notice>
      )}
      {ineligible && (
        <Notice tone="warning" title={t('pay.ineligible')}>
          {t('pay.ineligibleText')}
        </Notice>
      )}
      {site.plans ? <PlanPurchase plans={site.plans} /> : payTheFee}
      <SmallPrint>
        {online && !site.plans && t('pay.gateway')}{' '}
        <Link to="/refund_policy">{t('portal-app:footer.refund')}</Link>
      </SmallPrint>
      {(!date || member.state === 'lapsed') && (
        <Suspense>
          <CountBeforePaying />
        </Suspense>
      )}
      {member.nextStep === 'payment' && (
        <div className={styles.ways}>
          <Button variant="ghost" size="small" onClick={signOut}>
            {t('portal-app:menu.signOut')}
          </Button>
          <ButtonLink variant="ghost" size="small" to="/account#delete">
            {t('portal-app:menu.deleteAccount')}
          </ButtonLink>
        </div>
      )}
    </FormCard>
  );
}
