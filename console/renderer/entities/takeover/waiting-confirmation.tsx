import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatWhen } from '#console/renderer/common/format.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { dialled, formatMobile } from '#shared/domain/phone.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { refreshCalls } from '#shared/ui/use-call.ts';
import styles from './takeover.module.css';

type Confirmation = Output<'/admin/confirmations'>['confirmations'][number];
type Answer = Input<'/admin/confirmations/answer'>['answer'];

export function WaitingConfirmation(confirmation: Confirmation) {
  const { member, kind, openedAt, through, phones, wantedMobile, wantedEmail, mayAnswer } =
    confirmation;
  const { t } = useTranslation('console-invitations');
  const [answer, setAnswer] = useState<Answer>();
  const wanted = [wantedMobile && formatMobile(wantedMobile), wantedEmail]
    .filter(Boolean)
    .join(', ');

  async function send(given: Answer) {
    await api.post('/admin/confirmations/answer', {
      userId: member.id ?? '',
      openedAt,
      answer: given,
    });
    await refreshMembers();
  }

  function close() {
    setAnswer(undefined);
    void refreshCalls('/admin/confirmations');
  }

  return (
    <Notice tone="warning" title={t(`confirm.title.${kind}`, { at: formatWhen(openedAt) })}>
      <div className={styles.facts}>
        {through.length > 0 && <p>{t('confirm.through', { names: through.join(', ') })}</p>}
        {wanted && <p>{t('confirm.wanted', { wanted })}</p>}
        <p>{t(phones.length > 0 ? 'confirm.ring' : 'confirm.noNumber')}</p>
        <div className={styles.buttons}>
          {phones.map((phone) => (
            <a key={phone} className={styles.number} href={`tel:${dialled(phone)}`}>
              {formatMobile(phone)}
            </a>
          ))}
        </div>
        {mayAnswer ? (
          <div className={styles.buttons}>
            {(['family', 'notFamily'] as const).map((each) => (
              <Button key={each} variant="secondary" size="small" onClick={() => setAnswer(each)}>
                {t(`confirm.answer.${each}`)}
              </Button>
            ))}
          </div>
        ) : (
          <p>{t('confirm.notYou')}</p>
        )}
      </div>
      {answer && (
        <ConfirmDialog
          open
          danger={answer === 'notFamily'}
          title={t(`confirm.answer.${answer}`)}
          confirmLabel={t(`confirm.do.${answer}`)}
          onConfirm={() => send(answer)}
          onClose={close}
        >
          <p>{t(answer === 'family' ? 'confirm.opens' : `confirm.shuts.${kind}`)}</p>
          {answer === 'family' && wanted && <p>{t('confirm.wanted', { wanted })}</p>}
        </ConfirmDialog>
      )}
    </Notice>
  );
}
