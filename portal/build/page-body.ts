import { DISABLED_FIELDSET_ID } from '#shared/pages/first-view.ts';

// A built page marks its parts, so that the server can put a member's own in their place.

/** React hydrates a complete page, and renders afresh into an empty frame. */
export const rootElement = (body: string, kind: 'complete' | 'frame') =>
  `<div id="root" data-${kind}>${body}</div><!--/root-->`;

export const markScripts = (tags: string) => `<!--scripts-->${tags}<!--/scripts-->`;

/** A button that looked ready before its scripts ran would swallow a tap. */
const asleep = (html: string) =>
  `<fieldset id="${DISABLED_FIELDSET_ID}" role="none" disabled>${html}</fieldset>`;

const ROOT = /<div id="root".*<!--\/root-->/s;
const SCRIPTS = /<!--scripts-->(.*)<!--\/scripts-->/s;

/** Puts a public page in its frame. */
export const publicPage = (frame: string, body: string, data: string) =>
  frame.replace(ROOT, () => rootElement(body, 'complete') + data);

/** Turns a frame into a complete page, whose scripts wait for its first photo. */
export function completePage(frame: string, body: string, data: string): string {
  return frame
    .replace(
      SCRIPTS,
      '<template id="scripts">$1</template><script type="module" src="/photo-first.js"></script>',
    )
    .replace(ROOT, () => asleep(rootElement(body, 'complete')) + data);
}
