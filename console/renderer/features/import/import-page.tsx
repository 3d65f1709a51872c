import { Download, FileSpreadsheet } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '#console/renderer/common/desktop.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { CONSOLE_LIMITS } from '#shared/domain/import.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { fetchFile } from '#shared/ui/download.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { NO_ANSWERS, type Answers } from './answers.ts';
import { ImportHistory } from './import-history.tsx';
import styles from './import.module.css';
import { PhotoCard } from './photo-card.tsx';
import { Preview } from './preview.tsx';
import { WaitingList } from './waiting-list.tsx';

const { megabytes, rows } = CONSOLE_LIMITS;

async function saveTemplate() {
  try {
    const template = await fetchFile('/admin/import/template', {});
    await saveFile(template.name, template);
  } catch (error) {
    toast.error(failureMessage(error));
  }
}

export function ImportPage() {
  const { t } = useTranslation([
    'console-import',
    'console-invitations',
    'console-common',
    'import-problems',
    'import-terms',
    'fields',
    'choices',
    'member-columns',
  ]);
  const picker = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<{ file: File; turn: number; answers: Answers }>();
  const answersToKeep = useRef(NO_ANSWERS);
  const [failure, setFailure] = useState<string>();

  function pick(answers: Answers) {
    answersToKeep.current = answers;
    picker.current?.click();
  }

  async function choose(picked: File | undefined) {
    if (!picked) return;
    const tooLarge = picked.size > megabytes * 2 ** 20;
    // A copy, so that what is imported is what was checked, even if it is saved again meanwhile.
    const bytes = tooLarge ? undefined : await picked.arrayBuffer().catch(() => undefined);
    setFailure(bytes ? undefined : tooLarge ? t('tooLarge', { megabytes }) : t('unreadable'));
    const answers = answersToKeep.current;
    setChosen(
      (last) =>
        bytes && { file: new File([bytes], picked.name), turn: (last?.turn ?? 0) + 1, answers },
    );
  }

  return (
    <Page title={t('title')} lead={t('lead')}>
      <Card className={styles.choose} aria-label={t('file')}>
        <FileSpreadsheet />
        <div>
          <h2>{chosen?.file.name ?? t('file')}</h2>
          <p>{t('needs', { megabytes, rows: formatCount(rows) })}</p>
        </div>
        <div className={styles.buttons}>
          <Button variant={chosen ? 'secondary' : 'primary'} onClick={() => pick(NO_ANSWERS)}>
            {chosen ? t('chooseAgain') : t('choose')}
          </Button>
          <Button variant="ghost" icon={<Download />} onClick={() => void saveTemplate()}>
            {t('template')}
          </Button>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
          onChange={({ target }) => {
            void choose(target.files?.[0]);
            // Or choosing the same file again, once it is corrected, would do nothing.
            target.value = '';
          }}
        />
      </Card>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {chosen && (
        <Preview
          key={chosen.turn}
          file={chosen.file}
          earlierAnswers={chosen.answers}
          onBringBack={pick}
        />
      )}
      <PhotoCard />
      <ImportHistory />
      <WaitingList />
    </Page>
  );
}
