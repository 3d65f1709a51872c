import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chatItems } from './chat-items.ts';
import { chatMessages } from './chat-messages.ts';
import { biodataOf } from './testing.ts';

const split = (text) => chatMessages(text, 2027, 1000);
const [ASHA, MIRA] = [biodataOf('Asha'), biodataOf('Mira')];
const android = (file) => `${file} (file attached)`;
const iphone = (file) => `\u200e<attached: ${file}>`;
const inDevanagari = (text) => text.replace(/\d/g, (digit) => '०१२३४५६७८९'[digit]);

const itemsOf = async (lines) =>
  (await chatItems(split(lines.join('\n')))).map(({ message, file, beside }) =>
    file ? [file, beside?.file ?? beside?.message.text] : message.text,
  );

test.each([
  ['Android, 24 hours', (minute) => `09/03/2027, 21:${minute} - `, android],
  ['Android, 12 hours', (minute) => `9/3/27, 9:${minute}\u202fpm - `, android],
  ['Android, month first', (minute) => `3/19/27, 9:${minute} PM - `, android],
  ['Android, in words', (minute) => `09/03/27, 9:${minute} in the evening - `, android],
  ['Android, year first', (minute) => `2027-03-09, 9:${minute} p.m. - `, android],
  ['Android, Marathi', (minute) => inDevanagari(`9/3/27, 9:${minute} म.उ. - `), android],
  [
    'Android, Hindi',
    (minute) => `9/3/27, रात 9:${minute} - `,
    (file) => `${file} (फ़ाइल अटैच की गई)`,
  ],
  ['iPhone, 24 hours', (minute) => `[09.03.27, 21:${minute}:07] `, iphone],
  ['iPhone, 12 hours', (minute) => `\u200e[09/03/27, 9:${minute}:07\u202fPM] `, iphone],
])('%s: biodatas and their photos are found among the chatter', async (_, at, attached) => {
  const chat = [
    `${at(10)}Messages and calls are end-to-end encrypted.`,
    `${at(11)}Sunita: Namaskar\nHere is my niece`,
    `${at(12)}Sunita: ${ASHA} <This message was edited>`,
    `${at(12)}+91 90000 71999: ${attached('morning.jpg')}`,
    `${at(13)}Sunita: ${attached('IMG-1.jpg')}`,
    `${at(13)}Sunita: ${attached('PTT-1.opus')}`,
    `${at(13)}Sunita: ${attached('IMG-2.jpg')}`,
    `${at(14)}Office: Thank you. What is her height?`,
    `${at(30)}Sunita: ${attached('Mira biodata (2).pdf')}`,
    `${at(31)}Sunita: <Media omitted>`,
  ];
  expect(await itemsOf(chat)).toEqual([
    ASHA,
    ['morning.jpg', undefined],
    ['IMG-1.jpg', ASHA],
    ['IMG-2.jpg', 'IMG-1.jpg'],
    ['Mira biodata (2).pdf', undefined],
  ]);
});

test('a photo goes with its caption, or with the nearer biodata of the same part of the day', async () => {
  expect(
    await itemsOf([
      `9/3/27, 9:10 am - Sunita: ${android('IMG-1.jpg')}\n${ASHA}`,
      `9/3/27, 9:13 am - Sunita: ${android('IMG-2.jpg')}`,
      `9/3/27, 9:13 am - Sunita: ${MIRA}`,
      `9/3/27, 9:13 pm - Sunita: ${android('IMG-3.jpg')}`,
      `[9/3/27, 9:30:00 PM] Sunita: ${ASHA} ${iphone('4.jpg')}`,
    ]),
  ).toEqual([
    ASHA,
    ['IMG-1.jpg', ASHA],
    ['IMG-2.jpg', MIRA],
    MIRA,
    ['IMG-3.jpg', undefined],
    ASHA,
    ['4.jpg', ASHA],
  ]);
});

test.each(['14/02/1999', '14/02/99', '14.2.04'])('a birth on %s begins no message', (day) => {
  const text = `${ASHA}\nBorn\n${day}, 7:20 pm - Wai, District: Satara\nCaste: Mali`;
  expect(split(text)).toEqual([]);
  expect(split(`9/3/27, 9:10 am - Sunita: ${text}`)).toMatchObject([{ text }]);
});

test('whatever is written, each message comes back whole with its sender', () => {
  const words = fc.stringMatching(/^[a-zक-ह:\-\][ \n]{0,40}[a-z]$/).map((text) => text.trim());
  const message = fc.record({ sender: fc.stringMatching(/^[a-zक-ह]{1,9}$/), text: words });
  const lineEnd = fc.constantFrom('\n', '\r\n');
  fc.assert(
    fc.property(fc.array(message, { minLength: 1 }), lineEnd, (messages, end) => {
      const lines = messages.map(({ sender, text }) => `9/3/27, 21:10 - ${sender}: ${text}\n`);
      expect(split(lines.join('').replaceAll('\n', end))).toMatchObject(messages);
    }),
    { seed: 17 },
  );
});
