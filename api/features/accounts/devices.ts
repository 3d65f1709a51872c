import { isoInstant } from '#api/platform/db/queries.ts';
import type { MemberSession } from '../access/models.ts';

// In order: most browsers also call themselves Chrome and Safari, and Android calls itself Linux.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

const firstMatch = (patterns: Record<string, RegExp>, userAgent: string) =>
  Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? null;

export function presentDevice(session: MemberSession, currentId: number) {
  return {
    id: session.publicId,
    browser: firstMatch(BROWSERS, session.userAgent),
    system: firstMatch(SYSTEMS, session.userAgent),
    signedInAt: isoInstant(session.createdAt),
    lastSeenAt: isoInstant(session.lastSeenAt),
    current: session.id === currentId,
  };
}
