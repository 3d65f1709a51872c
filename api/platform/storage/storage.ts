/** Where photos and sealed documents live. Keys are the server's own, never a user's text. */
export interface Storage {
  /** Resolves once the bytes are safely stored. */
  put(key: string, bytes: Buffer): Promise<void>;
  get(key: string): Promise<Buffer | null>;
  has(key: string): Promise<boolean>;
  /** Removing what is not there is no error. */
  remove(key: string): Promise<void>;
}

/** A whole store, as the operator's commands see it. */
export interface Store extends Storage {
  /** Names it for a message, without any secret. */
  place: string;
  /** Every key, in no particular order. */
  keys(): AsyncIterable<string>;
}
