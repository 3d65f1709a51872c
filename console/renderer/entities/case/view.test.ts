import { expect, test } from 'vitest';
import { confined, FITTED, panned, scaleOf, turned, zoomed } from './view.ts';

const card = { width: 1600, height: 1000 };
const frame = { width: 800, height: 600 };

test('a fitted picture lies inside the frame, turned or not', () => {
  expect(card.width * scaleOf(FITTED, card, frame)).toBeCloseTo(768);
  expect(card.width * scaleOf(turned(FITTED), card, frame)).toBeCloseTo(576);
});

test('zooming keeps the same spot under the pointer', () => {
  const pointer = { x: 120, y: -80 };
  const spot = (view) => [(pointer.x - view.x) / view.zoom, (pointer.y - view.y) / view.zoom];
  const before = { ...FITTED, zoom: 2, x: 40, y: 10 };
  expect(spot(zoomed(before, 2, pointer))).toEqual(spot(before));
});

test('zooming out stops at the fit', () => {
  expect(zoomed(FITTED, 0.5, { x: 100, y: 100 })).toEqual(FITTED);
});

test('a drag stops at the edge of the picture', () => {
  const view = confined(panned(zoomed(FITTED, 2), 5000, -5000), card, frame);
  expect([view.x, view.y]).toEqual([368, -180]);
});
