import { Clock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Button } from '#shared/ui/button.tsx';
import { useOnline } from '#shared/ui/use-online.ts';
import styles from './message-log.module.css';
import type { Unsent } from './outbox.ts';
import { useOutbox } from './use-outbox.ts';

export function UnsentMessage({ clientId, text, refusal }: Unsent) {
  const { t } = useTranslation(['portal-messages', 'ui']);
  const outbox = useOutbox();
  const stalled = useStore(outbox.store, (state) => state.stalled);
  const online = useOnline();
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
          <Clock /> {!online ? t('waiting') : stalled ? t('stalled') : t('sending')}
        </small>
      )}
    </div>
  );
}

/** What was written in a conversation that has ended. It stays until the member discards it. */
export function StrandedMessages({ userId }: { userId: string }) {
  const { t } = useTranslation('portal-messages');
  const outbox = useOutbox();
  const unsent = useStore(outbox.store).unsent.filter((each) => each.userId === userId);
  const typed = useStore(outbox.typed.store)[userId]?.trim();
  const texts = [...unsent.map(({ text }) => text), ...(typed ? [typed] : [])];
  if (texts.length === 0) return null;

  function discard() {
    for (const { clientId } of unsent) outbox.discard(clientId);
    outbox.typed.set(userId, '');
  }

  return (
    <div className={styles.stranded}>
      <div className={styles.message} data-mine>
        <p>{texts.join('\n\n')}</p>
        <div className={styles.refusal}>
          <p>{t('list.refused')}</p>
          <Button variant="secondary" size="small" onClick={discard}>
            {t('discard')}
          </Button>
        </div>
      </div>
    </div>
  );
}
