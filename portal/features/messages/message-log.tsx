import { Clock } from 'lucide-react';
import { Fragment, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { MoneyWarning } from '#portal/common/interests/money-warning.tsx';
import type { Output } from '#shared/contracts/table.ts';
import { Button } from '#shared/ui/button.tsx';
import { useOnline } from '#shared/ui/use-online.ts';
import styles from './message-log.module.css';
import { dateOf, timeOf } from './moments.ts';
import type { Outbox, Unsent } from './outbox.ts';
import { useConversation } from './use-conversation.ts';

function UnsentMessage({ unsent, outbox }: { unsent: Unsent; outbox: Outbox }) {
  const { t } = useTranslation(['portal-messages', 'ui']);
  const online = useOnline();
  const { clientId, text, refusal } = unsent;
  return (
    <div className={styles.message} data-mine>
      <p>{text}</p>
      {refusal ? (
        <div className={styles.refusal}>
          <p>{t('notSent', { reason: refusal })}</p>
          <Button variant="secondary" size="small" onClick={() => outbox.retry(clientId)}>
            {t('ui:retry')}
          </Button>
          <Button variant="ghost" size="small" onClick={() => outbox.discard(clientId)}>
            {t('discard')}
          </Button>
        </div>
      ) : (
        <small>
          <Clock /> {online ? t('sending') : t('waiting')}
        </small>
      )}
    </div>
  );
}

export function MessageLog({
  latest,
  outbox,
}: {
  latest: Output<'/user/messages'>;
  outbox: Outbox;
}) {
  const { t } = useTranslation('portal-messages');
  const { messages, unsent, showEarlier } = useConversation(latest, outbox);
  const log = useRef<HTMLDivElement>(null);
  const lastWritten = unsent.at(-1)?.clientId;

  // The log is laid out from its end, so 0 is the bottom and it stays there by itself.
  useEffect(() => {
    if (lastWritten) log.current?.scrollTo({ top: 0 });
  }, [lastWritten]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it
    <div ref={log} className={styles.log} role="log" aria-label={t('log')} tabIndex={0}>
      <div className={styles.messages}>
        {showEarlier ? (
          <ActionButton variant="ghost" size="small" action={showEarlier}>
            {t('earlier')}
          </ActionButton>
        ) : (
          <p className={styles.aside}>{t('privacy')}</p>
        )}
        {messages.map(({ seq, mine, text, asksForMoney, at }, index) => {
          const before = messages[index - 1];
          return (
            <Fragment key={seq}>
              {(!before || dateOf(before.at) !== dateOf(at)) && (
                <p className={styles.aside}>{dateOf(at)}</p>
              )}
              <div className={styles.message} data-mine={mine}>
                <span className="visually-hidden">
                  {mine ? t('you') : latest.profile.userDetails.personalDetails.fullName}
                </span>
                <p>{text}</p>
                <small>
                  <time dateTime={at}>{timeOf(at)}</time>
                </small>
              </div>
              {asksForMoney && <MoneyWarning />}
            </Fragment>
          );
        })}
        {unsent.map((each) => (
          <UnsentMessage key={each.clientId} unsent={each} outbox={outbox} />
        ))}
      </div>
    </div>
  );
}
