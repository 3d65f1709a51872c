import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { refreshMember, useMember } from '#portal/common/use-member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { GivenFacts } from '#shared/ui/given-facts.tsx';
import { toast } from '#shared/ui/toast.ts';
import styles from './payment.module.css';
import { useFreshSite } from './use-fresh-site.ts';

/** How to pay a bureau that has no gateway. */
export function OfficePayment() {
  const { t } = useTranslation('portal-payment');
  const { profileNumber } = useMember();
  const { address, supportPhone, legalName, fee, payment } = useFreshSite();
  const ways = [
    [t('office.address'), address],
    [t('office.phone'), supportPhone],
    [t('office.upi'), payment.upiId],
  ] as const;
  const upiLink = `upi://pay?pa=${payment.upiId}&pn=${encodeURIComponent(legalName)}&am=${fee}&cu=INR&tn=${profileNumber}`;

  async function check() {
    if ((await refreshMember())?.mayPay) toast.info(t('office.notYet'));
  }

  return (
    <>
      <SectionHeading title={t('office.title')}>
        {t('office.text', { profileNumber })}
      </SectionHeading>
      <GivenFacts className={styles.office} facts={ways} />
      {payment.upiId && (
        <ButtonLink wide to={upiLink}>
          {t('office.payByUpi')}
        </ButtonLink>
      )}
      <ActionButton wide variant="secondary" action={check}>
        {t('office.check')}
      </ActionButton>
    </>
  );
}
