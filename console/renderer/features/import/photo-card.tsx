import { Download } from 'lucide-react';
import Papa from 'papaparse';
import { useTranslation } from 'react-i18next';
import { PHOTO_LIMITS, PHOTO_PROBLEMS, type FolderPhoto } from '#shared/domain/photo-folder.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { saveFile } from '#console/renderer/common/desktop.ts';
import { FolderPicker } from '#console/renderer/common/folder-picker.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import { FEW, Fold } from './fold.tsx';
import styles from './import.module.css';
import { PagedRows } from './paged-rows.tsx';
import { usePhotoFolder } from './use-photo-folder.ts';

export const PHOTO_CARD = 'import-photos';

const { megabytes, files: mostFiles } = PHOTO_LIMITS;

function LeftOut({ photos, onFigures }: { photos: FolderPhoto[]; onFigures?: () => void }) {
  const { t } = useTranslation(['console-import', 'import-problems']);
  const groups = PHOTO_PROBLEMS.map((problem) => ({
    problem,
    why: t(`import-problems:photo.${problem}`, { megabytes }),
    some: photos.filter(({ outcome }) => outcome === problem),
  })).filter(({ some }) => some.length > 0);
  if (groups.length === 0) return null;

  function saveList() {
    const rows = groups.flatMap(({ why, some }) =>
      some.map(({ file, cause, members }) => [
        file.path,
        cause ?? why,
        members.map((each) => `${each.profileNumber} ${each.fullName ?? ''}`).join(', '),
      ]),
    );
    const csv = Papa.BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: true, quotes: true });
    return saveFile('photos-left-out.csv', new Blob([csv], { type: 'text/csv' }));
  }

  return (
    <>
      {groups.map(({ problem, why, some }) => (
        <Fold
          key={problem}
          startsOpen={some.length <= FEW}
          summary={
            <>
              <Badge tone="warning">
                {t('photos.leftOut')} · {formatCount(some.length)}
              </Badge>{' '}
              {why}
            </>
          }
        >
          <PagedRows rows={some} className={styles.pairs}>
            {({ file, members, cause }) => (
              <>
                <strong>{file.path}</strong>
                <span className={styles.buttons}>
                  {members.map((member) => (
                    <MemberLink key={member.id} member={member} />
                  ))}
                  {cause}
                </span>
              </>
            )}
          </PagedRows>
          {problem === 'figures' && (
            <Button variant="secondary" size="small" disabled={!onFigures} onClick={onFigures}>
              {t('photos.byFigures')}
            </Button>
          )}
        </Fold>
      ))}
      <div>
        <Button variant="ghost" size="small" icon={<Download />} onClick={() => void saveList()}>
          {t('photos.saveList')}
        </Button>
      </div>
    </>
  );
}

export function PhotoCard() {
  const { t } = useTranslation(['console-import', 'import-problems']);
  const { folder, doing, failure, setFailure, choose, send, stop, acceptFigures } =
    usePhotoFolder();
  const photos = folder?.photos ?? [];
  const count = (wanted: FolderPhoto['outcome']) =>
    photos.filter(({ outcome }) => outcome === wanted).length;
  const [ready, added, already] = [count('ready'), count('added'), count('already')];
  const figures = { ready, added, already, leftOut: photos.length - ready - added - already };

  return (
    <Card id={PHOTO_CARD} className={styles.card} aria-label={t('photos.title')}>
      <h2>{t('photos.title')}</h2>
      <p>{t('photos.lead', { megabytes, files: formatCount(mostFiles) })}</p>
      <div className={styles.buttons}>
        <FolderPicker
          mostFiles={mostFiles}
          disabled={doing !== undefined}
          onPick={(name, files) => void choose(name, files)}
          onRefusal={setFailure}
        />
        {doing === 'matching' && <Spinner />}
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {folder && (
        <>
          <h3>{folder.name}</h3>
          {photos.length === 0 && <p>{t('photos.empty')}</p>}
          <dl className={styles.figures}>
            {(['ready', 'added', 'already', 'leftOut'] as const)
              .filter((name) => figures[name] > 0)
              .map((name) => (
                <div key={name} data-figure={name === 'leftOut' ? 'warning' : 'success'}>
                  <dt>{t(`photos.${name}`)}</dt>
                  <dd>{formatCount(figures[name])}</dd>
                </div>
              ))}
          </dl>
          {doing === 'sending' && (
            <label className={styles.progress}>
              <progress value={added} max={added + ready} />
              {t('photos.keepOpen')}
            </label>
          )}
          {ready > 0 && (
            <div>
              <Button variant={doing ? 'secondary' : 'primary'} onClick={doing ? stop : send}>
                {doing ? t('photos.stop') : t('photos.send', { number: formatCount(ready) })}
              </Button>
            </div>
          )}
          <LeftOut photos={photos} onFigures={doing ? undefined : acceptFigures} />
        </>
      )}
    </Card>
  );
}
