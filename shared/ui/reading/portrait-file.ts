/** The picture in a `data:` address. The content policy does not let `fetch` read one. */
export function portraitFile(address: string): File {
  const [, type, base64 = ''] = /^data:([^;,]*);base64,(.*)$/.exec(address) ?? [];
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new File([bytes], 'portrait', { type });
}
