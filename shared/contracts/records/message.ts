import type { InferType } from 'yup';
import { bool, instant, integer, record, text } from '../schema/output.ts';

/** `asksForMoney` is for the reader alone: the writer never learns what sets it off. */
export const note = record({ text, asksForMoney: bool });
export type Note = InferType<typeof note>;

export const message = note.shape({
  /** Counts from 1 in each conversation, without gaps. */
  seq: integer,
  mine: bool,
  /** What the sender's device called it. `null` in the other side's messages. */
  clientId: text.nullable(),
  at: instant,
});
export type Message = InferType<typeof message>;
