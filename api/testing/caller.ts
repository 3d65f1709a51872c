import { Ajv, type ValidateFunction } from 'ajv';
import type { Contract } from '#shared/contracts/contract.ts';
import type { ErrorCode } from '#shared/contracts/errors.ts';
import { contracts, type Output, type Path } from '#shared/contracts/table.ts';
import { toJsonSchema } from '#api/platform/http/json-schema.ts';

export interface Answer<P extends Path> {
  status: number;
  headers: Headers;
  text: string;
  data: Output<P>;
  code?: ErrorCode;
  fields?: Record<string, string>;
}

// A validator runs only a few times, so optimising it costs more than it saves.
const ajv = new Ajv({ validateFormats: false, code: { optimize: false } });
const validators = new Map<Path, ValidateFunction>();

/** Every success is checked against its contract, so a field that leaks fails the test. */
function holdToContract(path: Path, data: unknown) {
  const { output, bare }: Contract = contracts[path];
  if ('contentTypes' in output || bare) return;
  const validate = validators.get(path) ?? ajv.compile(toJsonSchema(output.describe(), 'output'));
  validators.set(path, validate);
  if (!validate(data))
    throw new Error(`${path} broke its contract: ${JSON.stringify(validate.errors)}`);
}

async function read<P extends Path>(path: P, response: Response): Promise<Answer<P>> {
  const { status, headers, ok } = response;
  const text = await response.text();
  const isJson = headers.get('Content-Type')?.includes('json');
  const answer = {
    status,
    headers,
    text,
    ...(JSON.parse(isJson ? text : '{}') as object),
  } as Answer<P>;
  if (ok) holdToContract(path, answer.data);
  return answer;
}

/** Someone who calls the API over HTTP. Input is untyped, so that tests can send anything. */
export function createCaller(
  baseUrl: string,
  token?: string,
  headers: Record<string, string> = {},
) {
  const own = { ...(token && { Authorization: `Bearer ${token}` }), ...headers };

  /** `address` starts with /api, as a file's does. */
  const request = (
    address: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ) => fetch(new URL(address, baseUrl), { ...init, headers: { ...own, ...init.headers } });

  async function call<P extends Path>(path: P, input: object = {}): Promise<Answer<P>> {
    if (contracts[path].method === 'GET') {
      const query = new URLSearchParams(input as Record<string, string>);
      return read(path, await request(`/api${path}?${query}`));
    }
    const init = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
    return read(path, await request(`/api${path}`, { ...init, body: JSON.stringify(input) }));
  }

  /** For a test's set-up: the data, or an error. */
  async function must<P extends Path>(path: P, input?: object): Promise<Output<P>> {
    const answer = await call(path, input);
    if (answer.status !== 200) throw new Error(`${path} answered ${answer.status} ${answer.text}`);
    return answer.data;
  }

  async function upload<P extends '/upload' | '/admin/upload' | '/admin/drafts/add' = '/upload'>(
    type: string,
    bytes: Buffer,
    fields: Record<string, string> = {},
    path = '/upload' as P,
  ) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ type, ...fields })) body.set(name, value);
    body.set('file', new Blob([new Uint8Array(bytes)], { type: 'image/jpeg' }), 'picture.jpg');
    return read(path, await request(`/api${path}`, { method: 'POST', body }));
  }

  /** Sends a file, or text, as a form. */
  async function readBiodata(sent: Buffer | string) {
    const body = new FormData();
    if (typeof sent === 'string') body.set('text', sent);
    else body.set('file', new Blob([new Uint8Array(sent)]), 'biodata');
    return read('/biodata/read', await request('/api/biodata/read', { method: 'POST', body }));
  }

  return { token, request, call, must, upload, readBiodata };
}

export type Caller = ReturnType<typeof createCaller>;
