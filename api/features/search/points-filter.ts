import type { Gender } from '#shared/domain/choices.ts';
import { codesReaching, moonCode } from '#api/domain/horoscope/moon-code.ts';
import { roleOf } from '#api/domain/horoscope/roles.ts';
import type { Member } from '../members/model.ts';
import type { Condition } from './conditions.ts';

/** Keeps the listings of one gender whose horoscope is sure of `minimum` points with the viewer's. */
export function pointsConditions(
  viewer: Member,
  gender: Gender,
  minimum: number | null | undefined,
): Condition[] {
  if (!minimum) return [];
  const own = moonCode(viewer.details);
  const role = roleOf(viewer.details, gender);
  return [{ column: 'moon', among: own === null ? [] : codesReaching(role, own, minimum) }];
}
