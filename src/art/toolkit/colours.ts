import { MOST_REVEAL_COLOURS, type Reveal } from '../../core/puzzle/puzzle.js';
import { colourDistance, labOf } from '../../support/colour.js';

/** Every style paints from this one box, so that a pack's reveals look like a set. */
const PAINTS = {
  sky: '#cfe9f7',
  cream: '#fdf3d8',
  blush: '#fbdfe0',
  mint: '#dcf2dc',
  lilac: '#e6def7',
  aqua: '#b4e6ea',
  azure: '#8cc4ec',
  night: '#1d2550',
  white: '#ffffff',
  silver: '#b4bdc8',
  grey: '#7c8796',
  slate: '#4a5568',
  black: '#23242e',
  red: '#dc3c3c',
  brick: '#a9452f',
  orange: '#f08a2c',
  gold: '#e9ad1f',
  yellow: '#ffd94a',
  skin: '#f5c39a',
  sand: '#e3c184',
  tan: '#c48f55',
  brown: '#80522f',
  lime: '#8fc644',
  green: '#43a047',
  pine: '#216b45',
  teal: '#1f9e9a',
  blue: '#3484d6',
  navy: '#28488f',
  purple: '#8552b8',
  pink: '#f08aac',
} as const;

export type Colour = keyof typeof PAINTS;

export const BRIGHT: readonly Colour[] = ['red', 'orange', 'teal', 'blue', 'purple', 'pink', 'green', 'gold'];
export const FUR: readonly Colour[] = ['tan', 'brown', 'grey', 'orange', 'slate'];
export const PETAL: readonly Colour[] = ['red', 'pink', 'purple', 'orange', 'gold'];
export const STONE: readonly Colour[] = ['grey', 'tan', 'brick', 'slate'];

export const HEXES: readonly string[] = Object.values(PAINTS);

/** In OKLab, by code. */
export const LIGHTNESS: readonly number[] = /* @__PURE__ */ HEXES.map((hex) => labOf(hex)[0]);

/** The number under which a canvas stores each colour. */
export const CODES = Object.fromEntries(Object.keys(PAINTS).map((name, code) => [name, code])) as Record<
  Colour,
  number
>;

const DARKER: Record<Colour, Colour> = {
  sky: 'azure',
  cream: 'sand',
  blush: 'pink',
  mint: 'lime',
  lilac: 'purple',
  aqua: 'teal',
  azure: 'blue',
  night: 'slate',
  white: 'silver',
  silver: 'grey',
  grey: 'slate',
  slate: 'black',
  black: 'slate',
  red: 'brick',
  brick: 'brown',
  orange: 'brick',
  gold: 'orange',
  yellow: 'gold',
  skin: 'tan',
  sand: 'tan',
  tan: 'brown',
  brown: 'black',
  lime: 'green',
  green: 'pine',
  pine: 'night',
  teal: 'pine',
  blue: 'navy',
  navy: 'night',
  purple: 'navy',
  pink: 'red',
};

/** The code of each colour's shadow, by its own code. The darkest colours have a sheen instead. */
export const SHADOWS: readonly number[] = (Object.keys(PAINTS) as Colour[]).map((name) => CODES[DARKER[name]]);

/** Keeps the 16 commonest colours, and paints any other with the nearest of them. */
export function toReveal(codes: Uint8Array, width: number): Reveal {
  const counts = HEXES.map(() => 0);
  for (const code of codes) counts[code]++;
  const used = [...counts.keys()].filter((code) => counts[code] > 0).sort((a, b) => counts[b] - counts[a]);
  const palette = used.slice(0, MOST_REVEAL_COLOURS).map((code) => HEXES[code]);
  const digits: string[] = [];
  used.forEach((code, rank) => {
    digits[code] = (rank < MOST_REVEAL_COLOURS ? rank : nearest(HEXES[code], palette)).toString(16);
  });
  const grid: string[] = [];
  for (let first = 0; first < codes.length; first += width) {
    let row = '';
    for (let x = 0; x < width; x++) row += digits[codes[first + x]];
    grid.push(row);
  }
  return { palette, grid };
}

function nearest(hex: string, palette: readonly string[]): number {
  const gaps = palette.map((other) => colourDistance(hex, other));
  return gaps.indexOf(Math.min(...gaps));
}
