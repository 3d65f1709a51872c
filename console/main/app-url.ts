/** Windows shows notifications only if this is the `appId` in electron-builder.yml. */
export const APP_ID = 'org.sobat.console';
export const APP_SCHEME = 'app';
export const START_URL = `${APP_SCHEME}://console/admin`;

/** The address, if it is one of the app's own. Node gives such addresses no `origin` to compare. */
export function ownUrl(address: string): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol === `${APP_SCHEME}:` && url.host === 'console' ? url : undefined;
}

export function isConsolePage(address: string): boolean {
  return /^\/admin(\/|$)/.test(ownUrl(address)?.pathname ?? '');
}
