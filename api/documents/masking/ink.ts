import { quantile, type Grey } from './grey.ts';

export const INK = 255;

const TILE = 10;
/** Fainter marks than this cannot be told from the grain of a JPEG. */
const LEAST_CONTRAST = 16;
const MOST_GRAIN = 60;

/** What counts as ink. */
export interface Inking {
  /** How far from the darkest shade nearby to the lightest the line between ink and paper runs. */
  level: number;
  /** Light print on a dark ground, as in a screenshot at night. */
  light?: true;
}

/** A tile's shades. */
interface Shades {
  darkest: Uint8Array;
  lightest: Uint8Array;
  mean: Float32Array;
}

function shadesOfTiles({ data, width, height }: Grey, columns: number, rows: number): Shades {
  const shades = emptyShades(columns * rows);
  for (let tile = 0; tile < columns * rows; tile++) {
    const left = (tile % columns) * TILE;
    const top = Math.floor(tile / columns) * TILE;
    const right = Math.min(width, left + TILE);
    const bottom = Math.min(height, top + TILE);
    let [darkest, lightest, sum] = [255, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const shade = data[y * width + x] ?? 0;
        if (shade < darkest) darkest = shade;
        if (shade > lightest) lightest = shade;
        sum += shade;
      }
    }
    shades.darkest[tile] = darkest;
    shades.lightest[tile] = lightest;
    shades.mean[tile] = sum / ((right - left) * (bottom - top));
  }
  return shades;
}

const emptyShades = (tiles: number): Shades => ({
  darkest: new Uint8Array(tiles),
  lightest: new Uint8Array(tiles),
  mean: new Float32Array(tiles),
});

/** Each tile's shades taken together with those of the eight around it. */
function withNeighbours(own: Shades, columns: number, rows: number): Shades {
  const shades = emptyShades(columns * rows);
  for (let tile = 0; tile < columns * rows; tile++) {
    let [darkest, lightest, sum] = [255, 0, 0];
    for (let step = 0; step < 9; step++) {
      const column = Math.max(0, Math.min(columns - 1, (tile % columns) + (step % 3) - 1));
      const row = Math.floor(tile / columns) + Math.floor(step / 3) - 1;
      const near = Math.max(0, Math.min(rows - 1, row)) * columns + column;
      darkest = Math.min(darkest, own.darkest[near] ?? 0);
      lightest = Math.max(lightest, own.lightest[near] ?? 0);
      sum += own.mean[near] ?? 0;
    }
    shades.darkest[tile] = darkest;
    shades.lightest[tile] = lightest;
    shades.mean[tile] = sum / 9;
  }
  return shades;
}

/**
 * Gives a function that marks ink with `INK` and paper with 0. Each pixel is judged against its own
 * surroundings, so a shadow or a dim room changes nothing.
 */
export function inkFinder(grey: Grey): (inking: Inking) => Grey {
  const { data, width, height } = grey;
  const [columns, rows] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  const near = withNeighbours(shadesOfTiles(grey, columns, rows), columns, rows);
  // Bold print can fill most of its own surroundings, so the ground is judged from farther off.
  const ground = withNeighbours(withNeighbours(near, columns, rows), columns, rows).mean;
  const contrasts = near.lightest.map((lightest, tile) => lightest - (near.darkest[tile] ?? 0));
  const grain = Math.min(MOST_GRAIN, 1.7 * quantile(contrasts, 0.2));
  const leastContrast = Math.max(LEAST_CONTRAST, grain);

  return ({ level, light = false }) => {
    const ink = new Uint8Array(width * height);
    contrasts.forEach((contrast, tile) => {
      const darkest = near.darkest[tile] ?? 0;
      const isMostlyDark = (ground[tile] ?? 0) < darkest + 0.5 * contrast;
      if (contrast < leastContrast || (light && !isMostlyDark)) return;
      const line = darkest + level * contrast;
      const left = (tile % columns) * TILE;
      const top = Math.floor(tile / columns) * TILE;
      const right = Math.min(width, left + TILE);
      for (let y = top; y < Math.min(height, top + TILE); y++) {
        for (let at = y * width + left; at < y * width + right; at++) {
          if ((data[at] ?? 0) < line !== light) ink[at] = INK;
        }
      }
    });
    return { data: ink, width, height };
  };
}
