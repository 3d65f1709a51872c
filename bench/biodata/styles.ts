// The typefaces and colours that a source may name.

/** A file in an npm package, or the full name of an installed font and its Debian package. */
export type Face = { file: string } | { installed: string; debian: string };
type Family = Record<400 | 700, Face | undefined>;

const fontsource = (name: string): Family[] =>
  ['latin', 'devanagari'].map((subset) => ({
    400: { file: `@fontsource/${name}/files/${name}-${subset}-400-normal.woff2` },
    700: { file: `@fontsource/${name}/files/${name}-${subset}-700-normal.woff2` },
  }));

const installed = (debian: string, regular: string, bold?: string): Family => ({
  400: { installed: regular, debian },
  700: bold === undefined ? undefined : { installed: bold, debian },
});
const noto = (name: string) => installed('fonts-noto-core', `${name} Regular`, `${name} Bold`);
const dejaVu = (name: string) => installed('fonts-dejavu-core', name, `${name} Bold`);

const LIBERATION: Family = {
  400: { file: 'pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf' },
  700: { file: 'pdfjs-dist/standard_fonts/LiberationSans-Bold.ttf' },
};
const SANS = noto('Noto Sans Devanagari');
const SERIF = noto('Noto Serif Devanagari');

/** Each letter comes from the first family that has it. */
export const FONTS = {
  'Noto Sans': [noto('Noto Sans'), SANS],
  'Noto Serif': [noto('Noto Serif'), SERIF],
  Mukta: fontsource('mukta'),
  Martel: fontsource('martel'),
  Annapurna: [installed('fonts-sil-annapurna', 'Annapurna SIL', 'Annapurna SIL Bold')],
  Sahadeva: [installed('fonts-sahadeva', 'Sahadeva'), LIBERATION],
  Liberation: [LIBERATION, SANS],
  'DejaVu Sans': [dejaVu('DejaVu Sans'), SANS],
  'DejaVu Serif': [dejaVu('DejaVu Serif'), SERIF],
  'DejaVu Mono': [dejaVu('DejaVu Sans Mono'), SANS],
} satisfies Record<string, Family[]>;

export const GROUNDS = {
  white: { paper: '#ffffff', ink: '#111111', accent: '#8a1414' },
  cream: { paper: '#fbf1d9', ink: '#35200f', accent: '#a3341a' },
  yellow: { paper: 'linear-gradient(#fff6b8, #ffd98a)', ink: '#221a10', accent: '#c0200f' },
  pink: { paper: '#fbdfe4', ink: '#3a1020', accent: '#a81550' },
  blue: { paper: '#dfecf7', ink: '#16222e', accent: '#17508a' },
  green: { paper: '#e2f1dc', ink: '#17240f', accent: '#2b6a2f' },
  maroon: { paper: 'radial-gradient(#7a1626, #4d0a16)', ink: '#fff3dc', accent: '#f0c65a' },
  navy: { paper: '#14264a', ink: '#f4f6fb', accent: '#e9c46a' },
  black: { paper: '#171513', ink: '#efe6d2', accent: '#d6ae55' },
  /** A chat's bubble is the paper, and its wall the accent. */
  chat: { paper: '#ffffff', ink: '#111b21', accent: '#efe7de' },
  darkChat: { paper: '#202c33', ink: '#e9edef', accent: '#0b141a' },
};
