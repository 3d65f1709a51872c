import { mix } from './shapes.ts';

export const GOLD = '#e9b949';
export const IVORY = '#fffaf0';
export const INK = '#24161a';

export const SKINS = [
  '#ebbb92',
  '#e3ae82',
  '#dca577',
  '#d09768',
  '#c48859',
  '#b6794d',
  '#a66b44',
  '#955d3b',
] as const;

export const HAIRS = ['#1d1519', '#241a1c', '#2b1c1a', '#1c1a22', '#2f1f1b'] as const;

/** A background, then the cloths that stand out against it. */
export const SCHEMES = [
  { wall: '#f8dfae', cloths: ['#8c1d3b', '#17696b', '#2d4685', '#65307a'] },
  { wall: '#f6d3cc', cloths: ['#1f6b52', '#26396e', '#9c2141', '#19788a'] },
  { wall: '#cfe4d6', cloths: ['#b72d56', '#cf5a2a', '#6a2c66', '#2c4a7c'] },
  { wall: '#cfe1ee', cloths: ['#b52f35', '#d68a1c', '#223a6b', '#c44a72'] },
  { wall: '#e2d7ee', cloths: ['#136e73', '#a52560', '#d18a22', '#43357f'] },
  { wall: '#fad6b8', cloths: ['#27589b', '#3c6e3c', '#7d1f35', '#16646e'] },
  { wall: '#e6e6c0', cloths: ['#a8392b', '#59307c', '#1d5c5a', '#bd3d68'] },
  { wall: '#bfe0de', cloths: ['#d8573f', '#8a2144', '#283b66', '#d9962a'] },
] as const;

export const skinShadow = (skin: string) => mix(skin, '#7a2e1c', 0.26);
export const darker = (cloth: string, share = 0.25) => mix(cloth, INK, share);
export const lighter = (colour: string, share: number) => mix(colour, IVORY, share);
