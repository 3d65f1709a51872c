import type { FileOutput } from '#shared/contracts/contract.ts';
import type { Contracts, Input, Output, Path } from '#shared/contracts/table.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { FileAnswer } from '#api/platform/http/file-answer.ts';
import type { UploadedFile } from '#api/platform/http/upload-body.ts';
import type { Services } from '#api/platform/services.ts';
import type { Callers } from './admit.ts';
import type { Credentials } from './credentials.ts';

/** Where a request came from. */
export interface Origin {
  address: string;
  userAgent: string;
  language: Language;
}

/** What a handler gets: parsed input, and a caller who has passed the contract's access rule. */
type Call<P extends Path> = Callers[Contracts[P]['access']['who']] & {
  app: Services;
  input: Input<P>;
  origin: Origin;
  credentials: Credentials;
} & (Contracts[P] extends { upload: true } ? { file: UploadedFile } : { file?: UploadedFile });

type Answer<P extends Path> = Contracts[P]['output'] extends FileOutput ? FileAnswer : Output<P>;

export type Handlers = { [P in Path]: (call: Call<P>) => Answer<P> | Promise<Answer<P>> };

/** Some of a room's handlers. Export them from a file whose name ends in `routes.ts`. */
export type Routes = Partial<Handlers>;
