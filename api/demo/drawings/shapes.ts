// A portrait is 400 by 500, with x = 0 down its middle. The eyes are at y = 204, the chin at 300.

export const fill = (path: string, colour: string, opacity = 1) =>
  `<path d="${path}" fill="${colour}" fill-opacity="${opacity}"/>`;

export const line = (path: string, colour: string, width: number, opacity = 1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;

/** Round beads along a path. */
export const beads = (path: string, colour: string, size: number, spacing: number) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${size}" stroke-dasharray="0.01 ${spacing}"/>`;

export const dot = (x: number, y: number, radius: number, colour: string, opacity = 1) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" fill-opacity="${opacity}"/>`;

export const group = (transform: string, ...shapes: string[]) =>
  `<g transform="${transform}">${shapes.join('')}</g>`;

/** The shapes and their mirror image. */
export const paired = (...shapes: string[]) => shapes.join('') + group('scale(-1 1)', ...shapes);

export const clipped = (id: string, path: string, ...shapes: string[]) =>
  `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${shapes.join('')}</g>`;

export const repeat = (count: number, shape: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => shape(index)).join('');

/** Moves a `#rrggbb` colour some of the way towards another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, index: number) =>
    Number.parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);
  const mixed = (index: number) =>
    Math.round(channel(from, index) * (1 - share) + channel(to, index) * share);
  return `#${repeat(3, (index) => mixed(index).toString(16).padStart(2, '0'))}`;
}
