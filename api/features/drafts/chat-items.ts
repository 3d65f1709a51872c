import { setImmediate } from 'node:timers/promises';
import { isNeverBiodata } from '#shared/domain/drafts.ts';
import { linesOfText } from '#api/domain/biodata/line.ts';
import { looksLikeBiodata } from '#api/domain/biodata/looks-like-biodata.ts';
import type { ChatMessage } from './chat-messages.ts';

/** A biodata that was typed into a chat, or a file that may be a biodata or a photo. */
export interface ChatItem {
  message: ChatMessage;
  /** Left out for a typed biodata. */
  file?: string;
  /** Whose photo the file is, if it turns out to be one. */
  beside?: ChatItem;
}

const MOST_SECONDS_APART = 5 * 60;
const CHARACTERS_A_TURN = 20_000;

function secondsApart({ message: one }: ChatItem, other: ChatItem | undefined): number {
  if (other?.message.period !== one.period) return Infinity;
  return Math.abs(other.message.second - one.second);
}

/** `items` are one sender's. Some send the photo first, so a biodata that follows sooner wins. */
function placeFiles(items: ChatItem[]): void {
  let nextTyped: ChatItem | undefined;
  for (const [at, item] of [...items.entries()].reverse()) {
    if (!item.file) {
      nextTyped = item;
      continue;
    }
    const before = items[at - 1];
    const nearest = secondsApart(item, nextTyped) < secondsApart(item, before) ? nextTyped : before;
    if (secondsApart(item, nearest) <= MOST_SECONDS_APART) item.beside = nearest;
  }
}

/** The chat without its chatter, in order. */
export async function chatItems(messages: ChatMessage[]): Promise<ChatItem[]> {
  const items: ChatItem[] = [];
  let characters = 0;
  for (const message of messages) {
    const { sender, text, attachment } = message;
    if (sender === null) continue;
    if (looksLikeBiodata(linesOfText(text))) items.push({ message });
    if (attachment && !isNeverBiodata(attachment)) items.push({ message, file: attachment });
    // Other requests are served in between.
    if ((characters += text.length) > CHARACTERS_A_TURN) characters = await setImmediate(0);
  }
  const bySender = new Map<string | null, ChatItem[]>();
  for (const item of items) {
    const own = bySender.get(item.message.sender) ?? [];
    bySender.set(item.message.sender, own);
    own.push(item);
  }
  for (const own of bySender.values()) placeFiles(own);
  return items;
}
