import { create } from 'zustand';
import type { MemberRecord } from '#shared/contracts/records/member.ts';

export interface Refusal {
  member: MemberRecord;
  error: unknown;
}

/** Decisions that were refused or not answered, and whose page has been left. The frame shows them until dismissed. */
export const useRefusals = create<{ refusals: Refusal[] }>(() => ({ refusals: [] }));

export function keepRefusal(refusal: Refusal): void {
  useRefusals.setState(({ refusals }) => ({ refusals: [...refusals, refusal] }));
}

export function dismissRefusal(refusal: Refusal): void {
  useRefusals.setState(({ refusals }) => ({
    refusals: refusals.filter((other) => other !== refusal),
  }));
}
