import { AREA_SCALE, type Area } from '#shared/domain/masking.ts';

export interface Spot {
  x: number;
  y: number;
}

const LEAST_SIDE = 30;

const between = (least: number, value: number, most: number) =>
  Math.round(Math.min(most, Math.max(least, value)));

export const moved = (area: Area, x: number, y: number): Area => ({
  ...area,
  left: between(0, area.left + x, AREA_SCALE - area.width),
  top: between(0, area.top + y, AREA_SCALE - area.height),
});

export const resized = (area: Area, x: number, y: number): Area => ({
  ...area,
  width: between(LEAST_SIDE, area.width + x, AREA_SCALE - area.left),
  height: between(LEAST_SIDE, area.height + y, AREA_SCALE - area.top),
});

/** The area with these two corners, as far as it is on the picture. */
export function spanning(one: Spot, other: Spot): Area {
  const left = between(0, Math.min(one.x, other.x), AREA_SCALE - LEAST_SIDE);
  const top = between(0, Math.min(one.y, other.y), AREA_SCALE - LEAST_SIDE);
  const corner = { left, top, width: 0, height: 0 };
  return resized(corner, Math.max(one.x, other.x) - left, Math.max(one.y, other.y) - top);
}
