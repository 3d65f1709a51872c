// Invented identity papers, as lists of things to print. A unit is a tenth of a millimetre.

export type Face = 'sans' | 'sansBold' | 'humanist' | 'humanistBold' | 'serif' | 'serifBold';

export interface Text {
  text: string;
  x: number;
  /** Of the baseline. */
  y: number;
  size: number;
  face: Face;
  /** It ends in an Aadhaar number or a Virtual ID. */
  isSecret?: boolean;
}

export interface Sheet {
  width: number;
  height: number;
  paper: string;
  ink: string;
  blocks: { x: number; y: number; width: number; height: number; colour: string }[];
  texts: Text[];
  codes: { text: string; x: number; y: number; side: number }[];
}

export interface Holder {
  name: string;
  /** As printed, with its spaces. */
  number: string;
  virtualId?: string;
  code?: string;
  face: Face;
}

const CARD = { width: 856, height: 540, paper: '#fbfaf6', ink: '#1b1b1f' };

const block = (x: number, y: number, width: number, height: number, colour: string) => ({
  x,
  y,
  width,
  height,
  colour,
});

const lines = (x: number, y: number, size: number, texts: string[], face: Face = 'sans'): Text[] =>
  texts.map((text, index) => ({ text, x, y: y + index * size * 1.45, size, face }));

function numbers({ number, virtualId, face }: Holder, x: number, y: number, size: number): Text[] {
  const printed = { text: number, x, y, size, face, isSecret: !number.startsWith('X') };
  if (!virtualId) return [printed];
  const text = `VID : ${virtualId}`;
  return [
    printed,
    { text, x: x - 10, y: y + 0.75 * size, size: 0.56 * size, face, isSecret: true },
  ];
}

const codeAt = ({ code }: Holder, x: number, y: number, side: number) =>
  code ? [{ text: code, x, y, side }] : [];

const personal = (name: string) => [
  'नमुना व्यक्ती',
  name,
  'जन्म तारीख/DOB: 05/06/1995',
  'महिला/ FEMALE',
];
const ADDRESS = [
  'Address:',
  'Flat 12, 1 Specimen Lane,',
  'Example Nagar, Example,',
  'Maharashtra - 400000',
];
const heading = (title: string) => lines(190, 58, 30, [`SPECIMEN ${title}`], 'sansBold');
const bands = [block(170, 22, 560, 48, '#f7c491'), block(170, 74, 560, 14, '#8fc79a')];
const portrait = (x: number, y: number) => [
  block(x, y, 170, 210, '#c9d6e2'),
  block(x + 48, y + 30, 74, 96, '#8a5a3c'),
  block(x + 15, y + 135, 140, 75, '#3a3550'),
];

function front(holder: Holder): Sheet {
  return {
    ...CARD,
    blocks: [...bands, ...portrait(30, 120), block(0, 488, 856, 4, '#c62828')],
    texts: [
      ...heading('identity card'),
      ...lines(215, 150, 23, personal(holder.name), 'humanist'),
      ...numbers(holder, 225, 442, 42),
      ...lines(300, 526, 26, ['नमुना, खरे ओळखपत्र नाही'], 'humanistBold'),
    ],
    codes: codeAt(holder, 550, 108, 285),
  };
}

function back(holder: Holder): Sheet {
  return {
    ...CARD,
    paper: '#f3f0e4',
    blocks: [...bands, block(0, 494, 856, 3, '#c62828')],
    texts: [
      ...heading('authority'),
      ...lines(36, 140, 22, ['पत्ता: १ नमुना गल्ली, उदाहरण नगर'], 'humanist'),
      ...lines(36, 200, 22, ADDRESS),
      ...numbers(holder, 270, 452, 38),
      ...lines(60, 525, 19, ['1800 300 0000        help@example.com        www.example.com']),
    ],
    codes: codeAt(holder, 520, 100, 305),
  };
}

/** An A4 page with the number on it three times, and much else. */
function letter(holder: Holder): Sheet {
  const words = 'This specimen was made for testing. It proves nothing about anyone.'.split(' ');
  const advice = (line: number) =>
    [...words.slice(line % 11), ...words.slice(0, line % 11)].join(' ');
  const card = (sheet: Sheet, x: number) => {
    const moved = <T extends { x: number; y: number }>(all: T[]) =>
      all.map((each) => ({ ...each, x: each.x + x, y: each.y + 2200 }));
    return { blocks: moved(sheet.blocks), texts: moved(sheet.texts), codes: moved(sheet.codes) };
  };
  const [left, right] = [
    card(front({ ...holder, code: undefined }), 160),
    card(back(holder), 1080),
  ];
  return {
    ...CARD,
    width: 2100,
    height: 2970,
    paper: '#ffffff',
    blocks: [block(160, 150, 860, 200, '#f7c491'), ...left.blocks, ...right.blocks],
    texts: [
      ...lines(260, 270, 52, ['SPECIMEN letter'], 'sansBold'),
      ...lines(220, 520, 30, [
        'Enrolment No.: 0000/12345/67890',
        'To',
        holder.name,
        ...ADDRESS,
        'Mobile: 9000000000',
      ]),
      ...lines(
        1100,
        420,
        28,
        Array.from({ length: 14 }, (_, line) => advice(line)),
      ),
      ...lines(300, 1780, 40, ['Your number:']),
      ...numbers(holder, 330, 1870, 56),
      ...left.texts,
      ...right.texts,
    ],
    codes: [...codeAt(holder, 560, 1150, 420), ...right.codes],
  };
}

/** An app's screen at night: light print on a dark ground. */
function screen(holder: Holder): Sheet {
  return {
    width: 540,
    height: 1000,
    paper: '#15181f',
    ink: '#eef0f4',
    blocks: portrait(40, 110),
    texts: [
      ...lines(40, 70, 28, ['SPECIMEN wallet'], 'sansBold'),
      ...lines(230, 150, 21, personal(holder.name), 'humanist'),
      ...numbers(holder, 110, 420, 38),
    ],
    codes: codeAt(holder, 80, 540, 380),
  };
}

const otherPaper =
  (title: string, facts: string[], strip: string[] = []) =>
  ({ name }: Holder): Sheet => ({
    ...CARD,
    paper: '#eef3ee',
    blocks: portrait(30, 120),
    texts: [
      ...heading(title),
      ...lines(230, 140, 25, [name.toUpperCase(), ...facts], 'sansBold'),
      ...lines(24, 450, 27, strip),
    ],
    codes: [],
  });

export interface SecondCopy {
  label?: string;
  inDevanagari?: boolean;
  /** `drop` is from the baseline to the line's top: below zero, it runs through the digits. */
  line?: { drop: number; thickness: number; colour: string };
}

/** A copy of the card with its number written again below, as on a form. */
export function withSecondCopy(sheet: Sheet, { number, face }: Holder, copy: SecondCopy): Sheet {
  const { label = '', inDevanagari, line } = copy;
  const y = sheet.height + 90;
  const digits = inDevanagari
    ? number.replace(/\d/g, (digit) => '०१२३४५६७८९'.charAt(Number(digit)))
    : number;
  const rules = line
    ? [block(40, y + line.drop, sheet.width - 80, line.thickness, line.colour)]
    : [];
  return {
    ...sheet,
    height: y + 60,
    blocks: [...sheet.blocks, ...rules],
    texts: [...sheet.texts, { text: label + digits, x: 120, y, size: 36, face, isSecret: true }],
  };
}

export const AADHAAR_LAYOUTS = { front, back, letter, screen };

export const OTHER_LAYOUTS = {
  passport: otherPaper(
    'passport',
    ['Z0000000   IND', '05/06/1995   F', '12/03/2021   11/03/2031'],
    [
      'P<INDSPECIMEN<<ASHA<<<<<<<<<<<<<<<<<<<<<<<<<',
      'Z0000000<0IND9506057F31031141065000000121<04',
    ],
  ),
  voterId: otherPaper('voter card', ['ZZZ0123456', 'Date of birth: 05-06-1995', 'Part No. 123']),
  drivingLicence: otherPaper('licence', [
    'DL No: MH00 20150012345',
    'DOI: 12-03-2015',
    'Valid till 11-03-2035',
    'PIN 400000',
  ]),
};
