import { DAY } from '#shared/domain/calendar.ts';

const KEY = 'pushDeclinedAt';
const ASK_AGAIN_AFTER = 60 * DAY;

/** A browser that keeps nothing is never asked, as it would be asked every time. */
export function declinedLately(): boolean {
  try {
    return Number(localStorage.getItem(KEY)) > Date.now() - ASK_AGAIN_AFTER;
  } catch {
    return true;
  }
}

export function noteDeclined(): void {
  try {
    localStorage.setItem(KEY, String(Date.now()));
  } catch {
    // Its storage is full, so the offer may come back.
  }
}
