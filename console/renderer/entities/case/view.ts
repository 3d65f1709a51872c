export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** `zoom` 1 fits the frame. `x` and `y` are the picture's centre, in pixels from the frame's. */
export interface View extends Point {
  zoom: number;
  quarterTurns: number;
}

export const FITTED: View = { zoom: 1, x: 0, y: 0, quarterTurns: 0 };

const MAX_ZOOM = 12;
const MARGIN = 0.96;

const between = (least: number, value: number, most: number) =>
  Math.min(most, Math.max(least, value));

const upright = ({ width, height }: Size, { quarterTurns }: View): Size =>
  quarterTurns % 2 === 0 ? { width, height } : { width: height, height: width };

/** Screen pixels for each pixel of the picture. */
export function scaleOf(view: View, picture: Size, frame: Size): number {
  const { width, height } = upright(picture, view);
  return view.zoom * MARGIN * Math.min(frame.width / width, frame.height / height);
}

/** Stops at the picture's edges, so that it cannot be dragged out of sight. */
export function confined(view: View, picture: Size, frame: Size): View {
  const scale = scaleOf(view, picture, frame);
  const { width, height } = upright(picture, view);
  const spareX = Math.max(0, (width * scale - frame.width) / 2);
  const spareY = Math.max(0, (height * scale - frame.height) / 2);
  return { ...view, x: between(-spareX, view.x, spareX), y: between(-spareY, view.y, spareY) };
}

/** What is under `anchor` stays under it. */
export function zoomed(view: View, factor: number, anchor: Point = { x: 0, y: 0 }): View {
  const zoom = between(1, view.zoom * factor, MAX_ZOOM);
  const grown = zoom / view.zoom;
  return {
    ...view,
    zoom,
    x: anchor.x + (view.x - anchor.x) * grown,
    y: anchor.y + (view.y - anchor.y) * grown,
  };
}

export const panned = (view: View, x: number, y: number): View => ({
  ...view,
  x: view.x + x,
  y: view.y + y,
});

export const fitted = ({ quarterTurns }: View): View => ({ ...FITTED, quarterTurns });

export const turned = ({ quarterTurns }: View): View => ({
  ...FITTED,
  quarterTurns: (quarterTurns + 1) % 4,
});
