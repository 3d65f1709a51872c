// What a phone's camera does to a card.
import sharp from 'sharp';
import { MAX_UPLOAD_BYTES } from '#shared/domain/uploads.ts';
import type { Chance } from '#api/demo/drawings/chance.ts';
import type { Point } from '#api/documents/masking/patch.ts';
import type { Pixels } from '#api/documents/pixels.ts';
import { movePlaces, type Places } from '#api/documents/testing/print-card.ts';

export interface Shot {
  degrees: number;
  /** By what share the far edges are shorter than the middle. */
  lean: Point;
  /** 1 is full light. */
  light: number;
  /** By what share the light falls off from one side to the other. */
  shadow: number;
  /** The most by which grain moves a shade. */
  grain: number;
  blur: number;
  quality: number;
}

const TABLES = [
  [120, 84, 56],
  [196, 190, 180],
  [70, 74, 84],
] as const;

export async function photograph(chance: Chance, card: Pixels, places: Places, shot: Shot) {
  const [cos, sin] = [
    Math.cos((shot.degrees * Math.PI) / 180),
    Math.sin((shot.degrees * Math.PI) / 180),
  ];
  const lean = { x: (2 * shot.lean.x) / card.width, y: (2 * shot.lean.y) / card.height };
  const seen = (share: Point): Point => {
    const [x, y] = [(share.x - 0.5) * card.width, (share.y - 0.5) * card.height];
    const depth = 1 + lean.x * x + lean.y * y;
    return { x: (x * cos - y * sin) / depth, y: (x * sin + y * cos) / depth };
  };
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => seen({ x, y })));
  const width = Math.round(2.06 * Math.max(...corners.map(({ x }) => Math.abs(x))));
  const height = Math.round(2.06 * Math.max(...corners.map(({ y }) => Math.abs(y))));

  const table = chance.pick(TABLES);
  const data = new Uint8ClampedArray(width * height * 3);
  const shadeAt = (at: number, right: number) =>
    (card.data[at] ?? 0) * (1 - right) + (card.data[at + 4] ?? 0) * right;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const across = (pixel % width) + 0.5 - width / 2;
    const down = Math.floor(pixel / width) + 0.5 - height / 2;
    const u = across * cos + down * sin;
    const v = down * cos - across * sin;
    const depth = 1 - lean.x * u - lean.y * v;
    const x = u / depth + card.width / 2 - 0.5;
    const y = v / depth + card.height / 2 - 0.5;
    const isOnCard = x >= 0 && y >= 0 && x < card.width - 1 && y < card.height - 1;
    const at = (Math.floor(y) * card.width + Math.floor(x)) * 4;
    const light = shot.light * (1 - (shot.shadow * (pixel % width)) / width);
    const grain = shot.grain * chance.between(-1, 1);
    for (let channel = 0; channel < 3; channel++) {
      const shade = isOnCard
        ? shadeAt(at + channel, x % 1) * (1 - (y % 1)) +
          shadeAt(at + channel + card.width * 4, x % 1) * (y % 1)
        : (table[channel] ?? 0);
      // Stray light: no camera sees a true black.
      data[pixel * 3 + channel] = 18 + 0.92 * shade * light + grain;
    }
  }

  const picture = sharp(data, { raw: { width, height, channels: 3 } }).blur({
    sigma: shot.blur,
    precision: 'float',
  });
  let bytes = await picture.jpeg({ quality: shot.quality }).toBuffer();
  for (
    let quality = shot.quality - 10;
    bytes.length > 0.98 * MAX_UPLOAD_BYTES.document;
    quality -= 10
  ) {
    bytes = await picture.jpeg({ quality }).toBuffer();
  }
  const moved = movePlaces(places, (point) => ({
    x: seen(point).x / width + 0.5,
    y: seen(point).y / height + 0.5,
  }));
  return { bytes, width, height, places: moved };
}
