import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { useHistoryState } from '#shared/ui/history-state.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { formatWhen } from '#console/renderer/common/format.ts';
import { useEventText } from '#console/renderer/entities/member/use-event-text.ts';
import { NoteForm } from './note-form.tsx';
import styles from './timeline.module.css';

export function Timeline({ userId }: { userId: string }) {
  return (
    <div className={styles.timeline}>
      <NoteForm key={userId} userId={userId} />
      <Events userId={userId} />
    </div>
  );
}

/** One page of events, and after it the next once that is asked for. */
function Events({ userId, cursor }: { userId: string; cursor?: string }) {
  const { t } = useTranslation('console-case');
  const { describe, actorName } = useEventText();
  const { data, error, mutate } = usePost(
    '/admin/user/history',
    { userId, cursor },
    { dedupingInterval: 0 },
  );
  const [more, setMore] = useHistoryState(`history ${userId} ${cursor}`, false);
  if (!data) return error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner />;
  if (data.events.length === 0) return <p>{t('history.empty')}</p>;

  return (
    <>
      <ol className={styles.events}>
        {data.events.map((event) => (
          <li key={event.id} data-action={event.action}>
            <p>{describe(event)}</p>
            <small>
              <time dateTime={event.at}>{formatWhen(event.at)}</time> · {actorName(event)}
            </small>
          </li>
        ))}
      </ol>
      {data.nextCursor &&
        (more ? (
          <Events userId={userId} cursor={data.nextCursor} />
        ) : (
          <Button variant="secondary" onClick={() => setMore(true)}>
            {t('history.older')}
          </Button>
        ))}
    </>
  );
}
