import { useTranslation } from 'react-i18next';
import { documentSides, useRetainDocuments } from '#console/renderer/entities/case/documents.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { ProfileCase } from './profile-case.tsx';
import { QueueEnd } from './queue-end.tsx';
import styles from './review.module.css';
import { StatusLine } from './status-line.tsx';
import { useQueue } from './use-queue.ts';

export function ReviewPage() {
  const { t } = useTranslation('console-review');
  const work = useQueue('profiles');
  const [current, next] = work.lineup;
  // The next case is ready before its turn, and the last one in case it comes back.
  const inHand = [
    ...work.lineup,
    ...(work.lastDecided ? [work.lastDecided] : []),
    ...work.failedDecisions.map(({ about }) => about),
  ];
  useRetainDocuments(inHand.flatMap(({ member }) => documentSides(member)));

  return (
    <div className={styles.queue}>
      {current ? (
        <ProfileCase
          key={`${current.member.id} ${current.member.version}`}
          reviewCase={current}
          work={work}
        />
      ) : (
        <QueueEnd title={t('title')} work={work} />
      )}
      <StatusLine work={work} />
      {next?.member.photoDetails?.photos.map(({ url }) => (
        <img key={url} hidden alt="" src={photoAtSize(url, 'card')} />
      ))}
    </div>
  );
}
