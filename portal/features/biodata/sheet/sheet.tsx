import { useLayoutEffect, useRef } from 'react';
import { useSite } from '#portal/common/use-site.ts';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import type { BiodataSection } from '#shared/profile/entry.ts';
import { printedAlone } from '#shared/ui/printed-alone.ts';
import { LAYOUTS } from './layouts.tsx';
import { Lines } from './lines.tsx';
import styles from './sheet.module.css';
import { useFittedType } from './use-fitted-type.ts';
import { useSheetTexts } from './use-sheet-texts.ts';

/** Written into the page, because a stylesheet's rule would stay for whatever is printed next. */
const BORDERLESS_A4 = '@page { size: A4; margin: 0 }';

/** One A4 page at its true size. While it is shown, it is all that the browser prints. */
export function Sheet({ sheet }: { sheet: BiodataSheet }) {
  const { title, photoLabel, sectionOf, invocationOf, footerOf } = useSheetTexts(sheet.language);
  const site = useSite();
  const page = useRef<HTMLElement>(null);
  useFittedType(page);
  useLayoutEffect(() => printedAlone(page.current), []);
  const { frame, arrange } = LAYOUTS[sheet.design];
  const invocation = invocationOf(sheet);

  function section(name: BiodataSection) {
    const { title: heading, rows } = sectionOf(sheet, name);
    if (rows.length === 0) return null;
    return (
      <section data-section={name}>
        <h3>{heading}</h3>
        <Lines rows={rows} />
      </section>
    );
  }

  return (
    <article ref={page} className={styles.sheet} lang={sheet.language} aria-label={title}>
      <style>{BORDERLESS_A4}</style>
      {frame}
      {arrange({
        heading: (
          <header>
            {invocation && <p dir="auto">{invocation}</p>}
            <small>{title}</small>
            <h2>{sheet.facts.fullName}</h2>
          </header>
        ),
        photo: sheet.photo && <img src={sheet.photo} alt={photoLabel} />,
        personal: section('personal'),
        horoscope: section('horoscope'),
        family: section('family'),
        words: section('words'),
        contact: section('contact'),
        footer: <footer>{footerOf(sheet, site.name)}</footer>,
      })}
    </article>
  );
}
