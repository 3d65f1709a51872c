/**
 * The Content-Security-Policy of every page, in a browser and in the desktop app alike.
 * `scriptOrigins` is for the payment gateway's checkout script.
 */
export function contentPolicy(scriptOrigins: readonly string[] = []): string {
  const withGateway = (source: string) => [source, ...scriptOrigins].join(' ');
  return [
    "default-src 'self'",
    `script-src ${withGateway("'self'")}`,
    `frame-src ${scriptOrigins.join(' ') || "'none'"}`,
    // The toast and chart libraries write their own style tags.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
