import { hexOf, type Lab, labDistance, labOf, rgbOfLab } from '../../support/colour.js';

/** The hues of a puzzle of several colours, each `#rrggbb`. */
export interface Hues {
  /** The colour of the letter `a`, then of `b`, and so on. */
  readonly palette: readonly string[];
  readonly background: string;
}

export const WHITE = '#ffffff';
const BEFORE_A = 'a'.charCodeAt(0) - 1;

/** Cells number their colours from 1, and text letters them from `a`. */
export function letterOf(colour: number): string {
  return String.fromCharCode(BEFORE_A + colour);
}

/** The number of the colour that a text has at some position: 0 for `.`, and 1 for `#` as for `a`. */
export function colourAt(text: string, position = 0): number {
  const code = text.charCodeAt(position);
  return code > BEFORE_A ? code - BEFORE_A : Number(text[position] === '#');
}

/** In OKLab. Players can't tell closer colours apart in a clue. */
export const LEAST_COLOUR_DISTANCE = 0.1;

const SHIFT_STEP = 0.01;
const LARGEST_SHIFT = 0.6;
/** A change of lightness keeps a colour what it is, so the hue gives way only where that is not enough. */
const SHIFTS: readonly Lab[] = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, 0.4, 0],
  [0, -0.4, 0],
  [0, 0, 0.4],
  [0, 0, -0.4],
];

/** Moves each colour as little as it takes to stand apart from those before it, so list the weightiest first. */
export function spreadApart(colours: readonly string[]): string[] {
  const placed: Lab[] = [];
  return colours.map((colour) => {
    const room = (lab: Lab): number => Math.min(...placed.map((other) => labDistance(lab, other)));
    const own = labOf(colour);
    let best = { colour, lab: own };
    for (let reach = SHIFT_STEP; room(best.lab) < LEAST_COLOUR_DISTANCE && reach < LARGEST_SHIFT; reach += SHIFT_STEP) {
      for (const [l, a, b] of SHIFTS) {
        const moved = hexOf(rgbOfLab([own[0] + reach * l, own[1] + reach * a, own[2] + reach * b]));
        const lab = labOf(moved);
        if (room(lab) > room(best.lab)) best = { colour: moved, lab };
      }
    }
    placed.push(best.lab);
    return best.colour;
  });
}

/** Typical shades of each everyday colour word. */
const SHADES = {
  red: ['#d32f2f', '#ff0000', '#8e1616', '#a0041e'],
  blue: ['#1e5fd0', '#0000ff', '#1a2a6c', '#1d2550', '#3b88c3'],
  green: ['#2e7d32', '#00c800', '#1b4d20', '#6b8e23'],
  yellow: ['#fdd835', '#ffff00', '#fff176', '#fae3a4'],
  black: ['#000000', '#262626'],
  orange: ['#f57c00', '#ffa030'],
  purple: ['#7b1fa2', '#a070d0', '#d8c9f8'],
  pink: ['#f48fb1', '#ff40c0', '#ffc8d4'],
  brown: ['#795038', '#a8642c', '#4a2c18'],
  grey: ['#909090', '#5c5c5c', '#c8c8c8'],
  turquoise: ['#14a8a8', '#00ffff', '#b4e6ea'],
  beige: ['#e3c9a0', '#c8a070', '#f5c39a', '#fdf3d8'],
  'light blue': ['#81c8f4', '#c4e4fa'],
  'light green': ['#9ccc65', '#b8f0a8', '#dcf2dc'],
  white: ['#ffffff', '#e8ecef'],
} as const;

export type ColourName = keyof typeof SHADES;
const NAMES = Object.keys(SHADES) as ColourName[];

/** People name a colour by its hue first, so a difference in lightness counts for only this much. */
const WEIGHT_OF_LIGHTNESS = 0.5;

function unlikeness([l, a, b]: Lab, other: Lab): number {
  return Math.hypot(WEIGHT_OF_LIGHTNESS * (l - other[0]), a - other[1], b - other[2]);
}

/** The everyday word for a colour. Two colours of one palette may share it. */
export function colourName(colour: string): ColourName {
  const lab = labOf(colour);
  const distances = NAMES.map((name) => Math.min(...SHADES[name].map((shade) => unlikeness(lab, labOf(shade)))));
  return NAMES[distances.indexOf(Math.min(...distances))];
}

/** Distinct colours for a puzzle that comes with none. */
export function standardHues(colours: number): Hues {
  const shades = Array.from({ length: colours }, (_, at) => SHADES[NAMES[at % NAMES.length]][0]);
  return { palette: spreadApart([WHITE, ...shades]).slice(1), background: WHITE };
}
