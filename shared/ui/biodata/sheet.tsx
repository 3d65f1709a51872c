import { useRef } from 'react';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import type { BiodataSection } from '#shared/profile/entry.ts';
import { A4Page } from './a4-page.tsx';
import { LAYOUTS } from './layouts.tsx';
import { Lines } from './lines.tsx';
import { useFittedType } from './use-fitted-type.ts';
import { useSheetTexts } from './use-sheet-texts.ts';

export function Sheet({ sheet, site }: { sheet: BiodataSheet; site: string }) {
  const { title, photoLabel, sectionOf, invocationOf, footerOf } = useSheetTexts(sheet.language);
  const page = useRef<HTMLElement>(null);
  useFittedType(page);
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
    <A4Page ref={page} lang={sheet.language} aria-label={title}>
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
        footer: <footer>{footerOf(sheet, site)}</footer>,
      })}
    </A4Page>
  );
}
