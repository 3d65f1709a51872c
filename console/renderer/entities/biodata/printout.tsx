import { FileDown, Printer } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useBrand } from '#console/renderer/common/use-brand.ts';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { PrintKind } from '#shared/domain/introductions.ts';
import type { Language } from '#shared/domain/languages.ts';
import { Preview } from '#shared/ui/biodata/preview.tsx';
import { printPages } from '#shared/ui/biodata/print.ts';
import { Sheet } from '#shared/ui/biodata/sheet.tsx';
import { Button } from '#shared/ui/button.tsx';
import { DialogActions } from '#shared/ui/dialog.tsx';
import { download } from '#shared/ui/download.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { printedAlone } from '#shared/ui/printed-alone.ts';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import { useSubmit } from '#shared/ui/use-submit.ts';
import { bookletPages } from './booklet.tsx';
import styles from './print.module.css';

interface PrintoutProps {
  kind: PrintKind;
  sheets: BiodataSheet[];
  language: Language;
  /** From 1, if there are several. */
  part?: number;
  before?: () => Promise<unknown>;
}

/** A preview of the first page, and the buttons that print or save them all. */
export default function Printout({ kind, sheets, language, part, before }: PrintoutProps) {
  const { t } = useTranslation('console-print');
  const { name: site } = useBrand();
  const paper = useRef<HTMLDivElement>(null);
  const [pagesSaved, setPagesSaved] = useState(0);
  const closed = useRef<AbortController>(null);
  useEffect(() => {
    const controller = (closed.current = new AbortController());
    return () => controller.abort();
  }, []);

  const pages =
    kind === 'booklet'
      ? bookletPages(sheets, { site, language, part })
      : sheets.map((sheet) => <Sheet key={sheet.profileNumber} {...{ sheet, site }} />);
  const [today] = useState(() => dayInIndia(Date.now()));
  const subject = sheets.length === 1 ? sheets[0]?.profileNumber : today;
  const fileName = [kind, subject, part].filter(Boolean).join('-');
  const drawnPages = () => [...(paper.current?.querySelectorAll('article') ?? [])];

  const printing = useSubmit(async () => {
    await before?.();
    await printPages(drawnPages(), fileName);
  });
  const saving = useSubmit(async () => {
    setPagesSaved(0);
    const { pdfOf } = await withScriptTimeout(import('#shared/ui/biodata/to-file.ts'));
    const pdf = await pdfOf(drawnPages(), {
      onPage: setPagesSaved,
      signal: closed.current?.signal,
    });
    await before?.();
    download(`${fileName}.pdf`, pdf);
  });
  const failure = saving.failure ?? printing.failure;

  return (
    <>
      <div className={styles.summary}>
        <Preview>{pages[0]}</Preview>
        <div>
          <strong>{t('size', { profiles: sheets.length, pages: pages.length })}</strong>
          <p>{t(before ? 'recorded' : 'noNumbers')}</p>
          {!sheets[0]?.officePhone && <Notice tone="warning">{t('noOfficePhone')}</Notice>}
        </div>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <DialogActions>
        <Button
          variant="secondary"
          icon={<FileDown />}
          busy={saving.busy}
          onClick={saving.onSubmit}
        >
          {saving.busy ? t('saving', { done: pagesSaved, pages: pages.length }) : t('save')}
        </Button>
        <Button icon={<Printer />} busy={printing.busy} onClick={printing.onSubmit}>
          {t('print')}
        </Button>
      </DialogActions>
      {createPortal(
        <div ref={printedAlone} className={styles.paper} aria-hidden>
          <div ref={paper}>{pages}</div>
        </div>,
        document.body,
      )}
    </>
  );
}
