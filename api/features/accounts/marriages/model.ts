import type { MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import type { Scope } from '#api/platform/services.ts';

/** One for each member who closed their profile on marrying. It outlives the account. */
interface Marriage {
  memberId: number;
  marriedAt: number;
  /** `null` if they did not say. */
  met: MeetingPlace | null;
}

export const marriages = ({ db }: Scope) => db<Marriage>('marriages');
