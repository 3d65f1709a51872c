import { Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { refreshMember, useMember } from '#portal/entities/member/use-member.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { copyText } from '#shared/ui/copy-text.ts';
import { GivenFacts } from '#shared/ui/given-facts.tsx';
import { QrCode } from '#shared/ui/qr-code.tsx';
import { toast } from '#shared/ui/toast.ts';
import styles from './payment.module.css';
import { useFreshSite } from './use-fresh-site.ts';

/** How to pay a bureau that has no gateway, or, with no `price`, no online plan for this member. */
export function OfficePayment({ price }: { price?: number }) {
  const { t } = useTranslation('portal-payment');
  const { profileNumber } = useMember();
  const { address, supportPhone, payment, plans } = useFreshSite();
  const facts = [
    [t('office.address'), address],
    [t('office.phone'), supportPhone],
    [t('office.upi'), payment.upiId],
  ] as const;

  async function check() {
    if ((await refreshMember())?.mayPay) toast.info(t('office.notYet'));
  }

  return (
    <>
      <SectionHeading title={t('office.title')}>
        {t('office.text', { profileNumber, context: plans && 'plans' })}
      </SectionHeading>
      <GivenFacts className={styles.office} facts={facts} />
      {payment.upiId && price && <UpiPayment upiId={payment.upiId} price={price} />}
      <ActionButton wide variant="secondary" action={check}>
        {t('office.check')}
      </ActionButton>
    </>
  );
}

/** Never a link: UPI apps decline a tapped one to a personal ID, but take the same text scanned. */
function UpiPayment({ upiId, price }: { upiId: string; price: number }) {
  const { t } = useTranslation('portal-payment');
  const { profileNumber } = useMember();
  const { legalName } = useFreshSite();
  const amount = formatRupees(price);
  const request = `upi://pay?pa=${upiId}&pn=${encodeURIComponent(legalName)}&am=${price.toFixed(2)}&cu=INR&tn=${profileNumber}`;
  const copy = () => copyText(upiId, { done: t('office.copied'), failed: t('office.copyByHand') });

  return (
    <div className={styles.upi}>
      <QrCode text={request} label={t('office.qr', { amount, name: legalName })} />
      <p>{t('office.howToUpi', { amount, profileNumber })}</p>
      <Button wide icon={<Copy />} onClick={copy}>
        {t('office.copy')}
      </Button>
    </div>
  );
}
