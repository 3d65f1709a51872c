import { latinDigits } from '#shared/domain/input/clean.ts';

/** One message of a chat that WhatsApp exported. */
export interface ChatMessage {
  /** `null` for WhatsApp's own notices. */
  sender: string | null;
  /** The date and time, as the chat has them. */
  stamp: string;
  /** Names a day, or on a 12-hour clock a part of one. `second` counts within it. */
  period: string;
  second: number;
  text: string;
  attachment?: string;
}

const DATE = String.raw`(?<date>(?<first>\d{1,4})[-/.] ?\d{1,2}[-/.] ?(?<last>\d{1,4}))`;
const CLOCK = String.raw`(?<hour>\d{1,2})[:.](?<minute>\d\d)(?:[:.](?<second>\d\d))?`;
/** Such as "pm", "म.उ." or "सकाळी", which the phone's language puts on either side of the clock. */
const DAY_WORD = String.raw`[^\d\]:-]{0,20}?`;
const STAMP = String.raw`(?<stamp>${DATE},?\s(?<before>${DAY_WORD})${CLOCK}(?<after>${DAY_WORD}))`;
const ANDROID = new RegExp(String.raw`^${STAMP}\s[-–]\s`);
const IPHONE = new RegExp(String.raw`^\[${STAMP}\]:?\s`);
const LONGEST_STAMP = 80;

const SENDER = /^([^:]{1,100}):(?:\s|$)/;
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\ufeff]/g;
/** The words in these are in the phone's language. */
const ANDROID_ATTACHMENT = /^(.{1,200}\.[a-z\d]{3,4}) \([^()\n]{1,40}\) *(?:\n|$)/i;
const IPHONE_ATTACHMENT = /<[^<>:\n]{1,30}: ([^<>\n]{1,200}\.[a-z\d]{3,4})>/i;
/** Such as "<Media omitted>" and "<This message was edited>". */
const REMARK = /<[^<>@\d\n]{1,50}>(?= *$)/gm;

const YOUNGEST_CANDIDATE = 18;

function startOfMessage(line: string, thisYear: number): ChatMessage | undefined {
  const head = latinDigits(line.slice(0, LONGEST_STAMP));
  const found = ANDROID.exec(head) ?? IPHONE.exec(head);
  if (!found?.groups) return undefined;
  const { stamp = '', date, first = '', last, before = '', after = '' } = found.groups;
  // A biodata's own "14/02/1999, 7:20 pm - Wai" must not end its message, as it does in the
  // libraries that read these files.
  const year = Number(first.length === 4 ? first : last);
  if ((thisYear + 1 - year) % 100 > YOUNGEST_CANDIDATE) return undefined;

  const dayWord = (before + after).trim();
  const [hour = 0, minute = 0, second = 0] = ['hour', 'minute', 'second'].map((part) =>
    Number(found.groups?.[part] ?? 0),
  );
  const rest = line.slice(found[0].length);
  const [prefix = '', sender = null] = SENDER.exec(rest) ?? [];
  return {
    sender,
    stamp,
    period: `${date} ${dayWord}`,
    second: ((dayWord ? hour % 12 : hour) * 60 + minute) * 60 + second,
    text: rest.slice(prefix.length),
  };
}

function withAttachment(message: ChatMessage): ChatMessage {
  const [marker = '', attachment] =
    ANDROID_ATTACHMENT.exec(message.text) ?? IPHONE_ATTACHMENT.exec(message.text) ?? [];
  const text = message.text.replace(marker, '').replace(REMARK, '').trim();
  return { ...message, text, attachment };
}

/** Gives none for a text that is no chat. It stops at one more than `most`. */
export function chatMessages(text: string, thisYear: number, most: number): ChatMessage[] {
  // Text that was copied from the middle of a message has no stamp.
  let current: ChatMessage = { sender: '', stamp: '', period: '', second: 0, text: '' };
  const messages = [current];
  for (const line of text.replace(DIRECTION_MARKS, '').split(/\r\n?|\n/)) {
    const next = startOfMessage(line, thisYear);
    if (!next) current.text += `\n${line}`;
    else if (messages.push((current = next)) > most + 1) break;
  }
  if (!messages.some(({ sender }) => sender)) return [];
  return messages.filter(({ stamp, text }) => stamp || text.trim()).map(withAttachment);
}
