import { useRef } from 'react';
import { useSite } from '#portal/common/use-site.ts';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import type { BiodataSection } from '#shared/domain/biodata.ts';
import { LAYOUTS } from './layouts.tsx';
import { Lines } from './lines.tsx';
import styles from './sheet.module.css';
import { useFittedType } from './use-fitted-type.ts';
import { useSheetTexts } from './use-sheet-texts.ts';

/** Written into the page, because a stylesheet's rule would stay for whatever is printed next. */
const BORDERLESS_A4 = '@page { size: A4; margin: 0 }';

/** One A4 page at its true size. While it is shown, it is all that the browser prints. */
export function Sheet({ sheet }: { sheet: BiodataSheet }) {
  const { t, sectionOf, invocationOf } = useSheetTexts(sheet.language);
  const site = useSite();
  const page = useRef<HTMLElement>(null);
  useFittedType(page);
  const { frame, arrange } = LAYOUTS[sheet.design];
  const invocation = invocationOf(sheet);

  function section(name: BiodataSection) {
    const { title, rows } = sectionOf(sheet, name);
    if (rows.length === 0) return null;
    return (
      <section data-section={name}>
        <h3>{title}</h3>
        <Lines rows={rows} />
      </section>
    );
  }

  return (
    <article ref={page} className={styles.sheet} lang={sheet.language} aria-label={t('title')}>
      <style>{BORDERLESS_A4}</style>
      {frame}
      {arrange({
        heading: (
          <header>
            {invocation && <p dir="auto">{invocation}</p>}
            <small>{t('title')}</small>
            <h2>{sheet.facts.fullName}</h2>
          </header>
        ),
        photo: sheet.photo && <img src={sheet.photo} alt={t('photo')} />,
        personal: section('personal'),
        horoscope: section('horoscope'),
        family: section('family'),
        words: section('words'),
        contact: section('contact'),
        footer: <footer>{t('footer', { site: site.name, number: sheet.profileNumber })}</footer>,
      })}
    </article>
  );
}
