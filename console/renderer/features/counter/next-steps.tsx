import { Suspense, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { FindMatchesLink } from '#console/renderer/entities/introduction/find-matches-link.tsx';
import { counterPath, memberPath } from '#console/renderer/entities/member/member-path.ts';
import { ListingStatus } from '#console/renderer/entities/office/listing-status.tsx';
import { ReceiptDialog } from '#console/renderer/entities/payment/receipt-dialog.tsx';
import { TakeFee } from '#console/renderer/entities/payment/take-fee.tsx';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from '#console/renderer/entities/counter/counter.module.css';
import { Outcome } from '#console/renderer/entities/counter/outcome.tsx';
import { Section } from '#console/renderer/entities/counter/section.tsx';
import { sharedWithSiblings } from './siblings.ts';
import type { PapersProps } from '#console/renderer/entities/counter/use-papers.ts';

function Fee({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-counter');
  const { takesMoney } = useStaff();
  const [receipt, setReceipt] = useState<{ number: string; open: boolean }>();
  if (!receipt && !member.mayPay) return null;
  return (
    <Section title={t('fee.title')}>
      {receipt ? (
        <Button variant="secondary" onClick={() => setReceipt({ ...receipt, open: true })}>
          {t('fee.receipt', { number: receipt.number })}
        </Button>
      ) : takesMoney ? (
        <TakeFee
          member={member}
          onRecorded={({ receiptNumber: number }) => number && setReceipt({ number, open: true })}
        />
      ) : (
        <p>{t('fee.notYours')}</p>
      )}
      {receipt?.open && (
        <ReceiptDialog
          number={receipt.number}
          onClose={() => setReceipt({ ...receipt, open: false })}
        />
      )}
    </Section>
  );
}

/** Beside the form: how the save went, what is still missing, the fee, and where to go next. */
export function NextSteps({ member, papers, saves }: PapersProps & { saves: number }) {
  const { t } = useTranslation('console-counter');
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (saves > 0) panel.current?.focus();
  }, [saves]);

  return (
    <aside ref={panel} className={styles.nextSteps} tabIndex={-1} aria-label={t('next.title')}>
      {papers.sending ? (
        <Notice>{t('outcome.sending')}</Notice>
      ) : (
        saves > 0 && <Outcome papers={papers} />
      )}
      {!member && (
        <Section title={t('next.title')}>
          <p>{t('next.toSave')}</p>
          <p>{t('next.toList')}</p>
          <p>{t('next.fee')}</p>
        </Section>
      )}
      {member?.officeRun && (
        <>
          {!papers.sending && <ListingStatus member={member} />}
          <Fee member={member} />
        </>
      )}
      {member && (
        <div className={styles.row}>
          <ButtonLink variant="secondary" to={memberPath(member.id)}>
            {t('next.open')}
          </ButtonLink>
          <Suspense>
            <FindMatchesLink member={member} />
          </Suspense>
          <ButtonLink variant="secondary" to={counterPath()}>
            {t('next.another')}
          </ButtonLink>
          {member.officeRun && (
            <ButtonLink
              variant="secondary"
              to={counterPath()}
              state={{ initial: sharedWithSiblings(member) }}
            >
              {t('next.sibling')}
            </ButtonLink>
          )}
        </div>
      )}
    </aside>
  );
}
