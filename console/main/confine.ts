import type { Session, WebContents } from 'electron';
import { isConsolePage } from './app-url.ts';

/** The Copy buttons may write to the clipboard, and the counter may use a camera with no sound. */
const isAllowed = (permission: string, media: (string | undefined)[] = []) =>
  permission === 'clipboard-sanitized-write' ||
  (permission === 'media' && media.join() === 'video');

export function confineSession(session: Session): void {
  session.setPermissionCheckHandler((_contents, permission, _origin, { mediaType }) =>
    isAllowed(permission, [mediaType]),
  );
  session.setPermissionRequestHandler((_contents, permission, decide, details) =>
    decide(isAllowed(permission, 'mediaTypes' in details ? details.mediaTypes : [])),
  );
  // Files are saved through the bridge, which checks their kind.
  session.on('will-download', (event) => event.preventDefault());
}

/** The window shows the console and nothing else. `onLink` gets the addresses it was refused. */
export function confineContents(contents: WebContents, onLink: (url: string) => void): void {
  contents.on('will-navigate', (event) => {
    if (isConsolePage(event.url)) return;
    event.preventDefault();
    onLink(event.url);
  });
  contents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame) event.preventDefault();
  });
  contents.on('will-redirect', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(({ url }) => {
    onLink(url);
    return { action: 'deny' };
  });
}
