import type { AnyObjectSchema, Schema } from 'yup';
import type { Access } from './access.ts';

/** The answer is bytes of one of these types, not JSON. */
export interface FileOutput {
  contentTypes: readonly string[];
}

export interface Contract {
  method: 'GET' | 'POST';
  summary: string;
  access: Access;
  /** The query and path parameters of a GET, or the body of a POST. Left out, it takes none. */
  input?: AnyObjectSchema;
  /** What `data` holds on success. */
  output: Schema | FileOutput;
  /** The body is a form with one file, and `data` is repeated as `response_data`. */
  upload?: true;
  /** The body is JSON, or a form that may have a biodata's file. */
  mayUpload?: true;
  /** The answer is `output` itself, with no `{success, data}` around it. */
  bare?: true;
  /** The sign-in token may also come as `?token=`, for clients that cannot set a header. */
  queryToken?: true;
  /**
   * A mail program posts a form here from anywhere (RFC 8058), so the input is the query and the
   * body is not read. A browser that opens the address is sent to this page of the portal.
   */
  oneClickPage?: string;
  /** A background poll, which does not keep an idle console awake. */
  passive?: true;
}

export type Calls = Record<`/${string}`, Contract>;
