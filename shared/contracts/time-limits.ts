import type { Path } from './table.ts';

/** In seconds. These wait for the gateway, draw a picture, or work through many members. */
const SLOW_CALLS: Partial<Record<Path, number>> = {
  '/user/makePayment': 60,
  '/user/paymentStatus': 60,
  '/user/document/cover': 120,
  '/biodata/read': 180,
  '/admin/document/blackOut': 120,
  '/admin/users/list': 120,
  '/admin/import/undo': 120,
  '/admin/payments/refund': 60,
  '/admin/invitations/emailAll': 300,
};

/** How long a call's whole answer may take. Staff lists can count a million members. */
export const timeLimitOf = (path: Path): number =>
  1000 * (SLOW_CALLS[path] ?? (path.startsWith('/admin/') ? 30 : 20));
