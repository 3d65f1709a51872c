import type { LongWords } from '#shared/contracts/records/own-words.ts';
import type { Site } from '#shared/contracts/site.ts';
import type { Input, Output, Path } from '#shared/contracts/table.ts';
import type { Language } from '#shared/domain/languages.ts';

// A member's first page arrives with its cards already in it, which on a slow phone is seconds
// before the scripts could draw them. The portal's build makes the renderer; the server runs it.

export const FIRST_VIEW_PAGE = '/home';
export const RENDERER_FILE = 'server/renderer.mjs';

/** The element that holds, as JSON, the answers that the page was rendered from. */
export const ANSWERS_ID = 'answers';
/** The element that keeps the page's controls disabled until React has taken it over. */
export const DISABLED_FIELDSET_ID = 'asleep';

/** Makes a call as the member who asked for the page. */
export type CallAsMember = <P extends Path>(path: P, input: Input<P>) => Promise<Output<P>>;

export interface PageRequest {
  /** The page's own file, with the settings filled in. */
  frame: string;
  language: Language;
  site: Site;
  now: number;
}

export interface MemberRequest extends PageRequest {
  query: string;
  call: CallAsMember;
}

export interface Renderer {
  /** The whole page, or `undefined` if this member has no cards to see. */
  renderFirstView: (request: MemberRequest) => Promise<string | undefined>;
  renderWithWords: (request: PageRequest, page: string, words: LongWords) => Promise<string>;
}

/** Inside a script element entities mean nothing, and only a "<" can end it. */
export const scriptJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');
