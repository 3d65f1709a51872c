import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { BiodataLine } from '#shared/profile/biodata.ts';
import { A4Page } from '#shared/ui/biodata/a4-page.tsx';
import { Lines } from '#shared/ui/biodata/lines.tsx';
import { useFittedType } from '#shared/ui/biodata/use-fitted-type.ts';
import { useSheetTexts } from '#shared/ui/biodata/use-sheet-texts.ts';
import styles from './booklet.module.css';

const PER_PAGE = 4;
const LARGEST_PX = 16;

// prettier-ignore
const LINES: BiodataLine[] = [
  'dateOfBirth', 'height', 'marriageStatus', 'caste', 'subCaste', 'education', 'occupation',
  'income', 'residence', 'nativePlace', 'fatherName', 'gotra', 'rashi', 'mangal',
];

interface Booklet {
  site: string;
  language: Language;
  part?: number;
}

function BookletPage(props: Booklet & { sheets: BiodataSheet[]; number: number }) {
  const { sheets, site, language, part, number } = props;
  const { t } = useTranslation('biodata-sheet', { lng: language });
  const { rowsOf, photoLabel } = useSheetTexts(language);
  const page = useRef<HTMLElement>(null);
  useFittedType(page, LARGEST_PX);
  const phone = sheets[0]?.officePhone;

  return (
    <A4Page ref={page} className={styles.page} lang={language} aria-label={t('booklet')}>
      <div>
        <header>
          <h2>{site}</h2>
          <span>{t('booklet')}</span>
        </header>
        {sheets.map((sheet) => (
          <section key={sheet.profileNumber}>
            {sheet.photo && <img src={sheet.photo} alt={photoLabel} />}
            <div data-fitted>
              <h3>
                {sheet.facts.fullName} <span>{sheet.profileNumber}</span>
              </h3>
              <Lines rows={rowsOf(sheet, LINES)} />
            </div>
          </section>
        ))}
        <footer>
          <span>{phone && `${t('office')}: ${phone}`}</span>
          <span>{part ? `${part}–${number}` : number}</span>
        </footer>
      </div>
    </A4Page>
  );
}

export const bookletPages = (sheets: BiodataSheet[], booklet: Booklet) =>
  Array.from({ length: Math.ceil(sheets.length / PER_PAGE) }, (_, index) => (
    <BookletPage
      key={index}
      {...booklet}
      number={index + 1}
      sheets={sheets.slice(index * PER_PAGE, (index + 1) * PER_PAGE)}
    />
  ));
