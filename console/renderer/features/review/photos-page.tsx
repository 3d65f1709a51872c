import { useTranslation } from 'react-i18next';
import { PhotosCase } from './photos-case.tsx';
import { QueueEnd } from './queue-end.tsx';
import styles from './review.module.css';
import { StatusLine } from './status-line.tsx';
import { useQueue } from './use-queue.ts';

export function PhotosPage() {
  const { t } = useTranslation('console-review');
  const work = useQueue('photos');
  const [current, next] = work.lineup;
  return (
    <div className={styles.queue}>
      {current ? (
        <PhotosCase
          key={`${current.member.id} ${current.member.version}`}
          reviewCase={current}
          work={work}
        />
      ) : (
        <QueueEnd title={t('photos.title')} work={work} />
      )}
      <StatusLine work={work} />
      {next?.member.photoDetails?.photos.map(
        ({ url, approved }) => !approved && <img key={url} hidden alt="" src={url} />,
      )}
    </div>
  );
}
