import type { ReactNode } from 'react';
import type { BiodataDesign } from '#shared/profile/biodata.ts';
import type { BiodataSection } from '#shared/profile/entry.ts';
import { jasmineFrame } from './ornament/jasmine-frame.tsx';
import { paithaniFrame } from './ornament/paithani-frame.tsx';
import { peacockFeathers, peacockFrame } from './ornament/peacock-frame.tsx';
import jasmine from './jasmine.module.css';
import paithani from './paithani.module.css';
import peacock from './peacock.module.css';

/** A part that the member has left out is `null`. */
type Parts = Record<BiodataSection | 'heading' | 'photo' | 'footer', ReactNode>;

interface Layout {
  frame: ReactNode;
  arrange: (parts: Parts) => ReactNode;
}

export const LAYOUTS: Record<BiodataDesign, Layout> = {
  paithani: {
    frame: paithaniFrame,
    arrange: (parts) => (
      <div className={paithani.design}>
        <div className={paithani.body} data-fitted>
          {parts.heading}
          <div className={paithani.beside}>
            {parts.personal}
            {parts.photo}
          </div>
          <div className={paithani.paired}>{parts.horoscope}</div>
          {parts.family}
          {parts.words}
          {parts.contact}
        </div>
        {parts.footer}
      </div>
    ),
  },
  peacock: {
    frame: peacockFrame,
    arrange: (parts) => (
      <div className={peacock.design}>
        <div className={peacock.body} data-fitted>
          {parts.heading}
          {parts.personal}
          {parts.family}
          {parts.words}
        </div>
        <div className={peacock.panel} data-fitted>
          {parts.photo ?? peacockFeathers}
          {parts.horoscope}
          {parts.contact}
        </div>
        {parts.footer}
      </div>
    ),
  },
  jasmine: {
    frame: jasmineFrame,
    arrange: (parts) => (
      <div className={jasmine.design}>
        <div className={jasmine.body} data-fitted>
          <div className={jasmine.top}>
            {parts.heading}
            {parts.photo}
          </div>
          {parts.personal}
          {parts.horoscope}
          {parts.family}
          {parts.words}
          {parts.contact}
        </div>
        {parts.footer}
      </div>
    ),
  },
};
