import type { Language } from '#shared/domain/languages.ts';

/** Why an address led to no Sobat server. */
export type ServerProblem = 'malformed' | 'insecure' | 'noAnswer' | 'certificate' | 'notSobat';

export type Connection =
  | { state: 'unset' }
  | { state: 'ready'; server: string }
  | { state: 'unreachable'; server: string; problem: ServerProblem }
  | { state: 'tooOld'; server: string; installed: string; needed: string; canUpdate: boolean };

/** The pages that the Go menu and notifications open, under /admin/. */
export const PAGES = [
  'home',
  'review',
  'photos',
  'reports',
  'pendingUsers',
  'userList',
  'complaints',
] as const;
export type Page = (typeof PAGES)[number];

export const QUEUES = ['profiles', 'photos', 'reports', 'complaints'] as const;
export type Queue = (typeof QUEUES)[number];

/** What the main process asks of the page. */
export type Command =
  { type: 'open'; page: Page } | { type: 'lock' } | { type: 'changeServer' } | { type: 'recheck' };

/** What the page may ask of the main process. Each is one IPC channel of the same name. */
export interface Requests {
  checkConnection(): Promise<Connection>;
  /** Returns null once the server is checked and kept. Another server means signing in again. */
  chooseServer(address: string): Promise<ServerProblem | null>;
  /** False if the person cancels. If writing fails, it says so and asks for another place. */
  saveFile(file: { name: string; bytes: ArrayBuffer }): Promise<boolean>;
  /** The same for the backup that a ticket names, which the app fetches. Rejects if that fails. */
  saveBackup(backup: { name: string; ticket: string; bytes: number }): Promise<boolean>;
  announceWork(work: { queue: Queue; waiting: number }): Promise<void>;
  setLanguage(language: Language): Promise<void>;
  checkForUpdates(): Promise<void>;
  /** Closes the connection of the request that had this `REQUEST_ID_HEADER`. */
  abandonRequest(id: string): Promise<void>;
}

export interface Bridge extends Requests {
  /** Returns the function that stops listening. */
  onCommand(listener: (command: Command) => void): () => void;
}

export const COMMAND_CHANNEL = 'command';
export const REQUEST_ID_HEADER = 'X-Page-Request';

declare global {
  interface Window {
    sobatDesktop?: Bridge;
  }
}
