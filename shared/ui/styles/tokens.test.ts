import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');

// Each look overrides the one before it.
const [portal, light, dark] = [...css.matchAll(/^:root[^{]*\{([^}]*)\}/gm)].map(([, block]) =>
  Object.fromEntries(
    [...block.matchAll(/--color-([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]),
  ),
);
const LOOKS = {
  portal,
  'light console': { ...portal, ...light },
  'dark console': { ...portal, ...light, ...dark },
};

function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one, other) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const pairs = (inks, grounds) => inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));
const GROUNDS = ['page', 'surface', 'sunken'];
const TONES = ['primary', 'success', 'warning', 'danger', 'info'];

describe.each(Object.entries(LOOKS))('the %s look', (_name, colors) => {
  const below = (least, list) =>
    list.filter(([ink, ground]) => contrast(colors[ink], colors[ground]) < least);

  it('has text at 4.5:1 or more', () => {
    expect(
      below(4.5, [
        ...pairs(['text', 'muted', 'accent-text', ...TONES], GROUNDS),
        ...TONES.flatMap((tone) => pairs(['text', 'muted', 'primary', tone], [`${tone}-soft`])),
        ...pairs(['on-primary'], ['primary', 'primary-hover']),
        ['on-accent', 'accent'],
        ['accent-text', 'accent-soft'],
      ]),
    ).toEqual([]);
  });

  it('has control borders and the focus ring at 3:1 or more', () => {
    expect(below(3, pairs(['line-strong', 'focus'], GROUNDS))).toEqual([]);
  });
});
