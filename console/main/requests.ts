import { mixed, number, object, string, type Schema } from 'yup';
import { QUEUES, type Requests } from '#console/bridge.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { isConsolePage } from './app-url.ts';

export type Channel = keyof Requests;

/** A name with no folder in it, of a kind that no system runs when it is opened. */
const FILE_NAME = /^[^\\/:*?"<>|\p{C}]{1,150}\.(csv|xlsx|txt|zip)$/u;

const nothing = mixed().test((value) => value === undefined);

const PAYLOADS: Record<Channel, Schema> = {
  checkConnection: nothing,
  chooseServer: string().defined().max(2000),
  saveFile: object({
    name: string().required().matches(FILE_NAME),
    bytes: mixed((value): value is ArrayBuffer => value instanceof ArrayBuffer).required(),
  }).required(),
  saveBackup: object({
    name: string()
      .required()
      .matches(/^[\w-]{1,150}\.backup$/),
    ticket: string().required().max(200),
    bytes: number().required().integer().positive(),
  }).required(),
  announceWork: object({
    queue: string().required().oneOf(QUEUES),
    waiting: number().required().integer().positive(),
  }).required(),
  setLanguage: string().required().oneOf(LANGUAGES),
  checkForUpdates: nothing,
  abandonRequest: string().required().max(100),
};

export const CHANNELS = Object.keys(PAYLOADS) as Channel[];

/** The frame that sent a message. Electron gives null if it has gone or navigated since. */
export type Sender = { url: string; parent: unknown } | null;

/** Lets a message through only from the console's top frame, and only in its channel's shape. */
export function guardRequests(requests: Requests) {
  return async (channel: Channel, sender: Sender, payload: unknown): Promise<unknown> => {
    if (!sender || sender.parent !== null || !isConsolePage(sender.url)) {
      throw new Error(`Refused ${channel}: it did not come from the console.`);
    }
    if (!PAYLOADS[channel].isValidSync(payload, { strict: true })) {
      throw new Error(`Refused ${channel}: its payload is not valid.`);
    }
    return requests[channel](payload as never);
  };
}
