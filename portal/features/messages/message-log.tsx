import { Fragment, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { MoneyWarning } from '#portal/entities/interest/money-warning.tsx';
import { useRestoredScroll } from '#shared/ui/history-state.ts';
import styles from './message-log.module.css';
import { dateOf, timeOf } from './moments.ts';
import { UnsentMessage } from './unsent-messages.tsx';
import { useConversation } from './use-conversation.ts';
import type { History } from './use-history.ts';

interface MessageLogProps {
  userId: string;
  history: History;
  showEarlier: () => Promise<void>;
}

export function MessageLog({ userId, history, showEarlier }: MessageLogProps) {
  const { t } = useTranslation('portal-messages');
  const { messages, unsent } = useConversation(userId, history);
  const log = useRef<HTMLDivElement>(null);
  const lastWritten = unsent.at(-1)?.clientId;
  useRestoredScroll('messages', log);

  // The log is laid out from its end, so 0 is the bottom and it stays there by itself.
  useEffect(() => {
    if (lastWritten) log.current?.scrollTo({ top: 0 });
  }, [lastWritten]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it
    <div ref={log} className={styles.log} role="log" aria-label={t('log')} tabIndex={0}>
      <div className={styles.messages}>
        {(history.messages[0]?.seq ?? 1) > 1 ? (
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
                  {mine
                    ? t('you')
                    : (history.profile.userDetails.personalDetails.fullName ?? t('deleted.name'))}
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
        {!history.keptUntil &&
          unsent.map((each) => <UnsentMessage key={each.clientId} {...each} />)}
      </div>
    </div>
  );
}
