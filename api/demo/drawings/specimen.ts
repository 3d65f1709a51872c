import type { Gender } from '#shared/domain/choices.ts';
import { fill, line, repeat } from './shapes.ts';
import { escapeMarkup } from '#api/platform/escape-markup.ts';

const INK = '#1f2d3a';
const MUTED = '#566573';
const BAND = '#2f5d73';
const RED = '#b3261e';
/** Where the QR code was. */
const BLACKED_OUT = '#000000';
const MASKED_NUMBER = 'XXXX XXXX 1234';

interface Holder {
  /** In Latin letters: no other script is sure to have a font. */
  fullName: string;
  /** `YYYY-MM-DD`. */
  dateOfBirth: string;
  gender: Gender;
  /** From `drawPortrait`. */
  portraitSvg: string;
  side: 'front' | 'back';
}

/** XML has no way to write a control character, so those are dropped. */
const escapeXml = (value: string) => escapeMarkup(value.replace(/\p{Cc}/gu, ''));

const text = (x: number, y: number, size: number, value: string, style = `fill="${INK}"`) =>
  `<text x="${x}" y="${y}" font-size="${size}" ${style}>${escapeXml(value)}</text>`;

const bold = (colour: string, anchor = 'start') =>
  `fill="${colour}" font-weight="bold" text-anchor="${anchor}"`;

/** The value shrinks to fit 540 units, allowing for the widest of the usual sans-serif fonts. */
function field(x: number, y: number, label: string, value: string): string {
  const size = Math.min(32, Math.floor(540 / (0.7 * value.length)));
  return text(x, y, 18, label, `fill="${MUTED}"`) + text(x, y + 37, size, value, bold(INK));
}

function front({ fullName, dateOfBirth, gender, portraitSvg }: Holder): string {
  return [
    `<g transform="translate(44 122) scale(0.44)">${portraitSvg}</g>`,
    line('M44 122h211v264h-211Z', MUTED, 1.5),
    field(288, 144, 'Name', fullName),
    field(288, 236, 'Date of birth', dateOfBirth.split('-').reverse().join('/')),
    field(288, 328, 'Gender', gender === 'other' ? 'Other' : gender),
    fill('M662 236h150v150h-150Z', BLACKED_OUT),
  ].join('');
}

function back({ fullName }: Holder): string {
  return [
    field(44, 144, 'Holder', fullName),
    field(44, 236, 'Address', '1 Specimen Lane'),
    text(44, 313, 32, 'Example Nagar 000000', bold(INK)),
    fill('M640 200h172v172h-172Z', BLACKED_OUT),
  ].join('');
}

/** One side of an identity card that no authority issues, as an SVG. */
export function drawSpecimen(holder: Holder): string {
  const waves = repeat(6, (index) => `M0 ${150 + index * 52}q107 -50 214 0t214 0t214 0t214 0`);
  const frame = 'width="856" height="540" viewBox="0 0 856 540" font-family="sans-serif"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>`,
    fill('M0 0H856V540H0Z', '#f8fafb'),
    line(waves, '#e6eef2', 2),
    fill('M0 0H856V90H0Z', BAND),
    text(44, 56, 30, 'Identity card', bold('#ffffff')),
    text(812, 56, 30, 'SPECIMEN', bold('#ffd873', 'end')),
    holder.side === 'front' ? front(holder) : back(holder),
    text(428, 456, 42, MASKED_NUMBER, `${bold(INK, 'middle')} letter-spacing="3"`),
    fill('M0 486H856V540H0Z', '#fbe9e7'),
    text(
      428,
      520,
      20,
      'SPECIMEN: an invented person. Not valid for any purpose.',
      bold(RED, 'middle'),
    ),
    '</svg>',
  ].join('');
}
