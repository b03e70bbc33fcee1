import {
  colorsNamed,
  convertOklabToRgb,
  convertRgbToLrgb,
  convertRgbToOklab,
  serializeHex,
  wcagContrast,
} from 'culori/fn';

// A colour is its `#rrggbb` text. Distances are taken in OKLab, where equal steps look about equally large.

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];
/** Lightness from 0 to 1, then green to red, then blue to yellow. */
export type Lab = readonly [number, number, number];

export function rgbOf(colour: string): Rgb {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

const inCulori = (rgb: Rgb) => ({ mode: 'rgb', r: rgb[0] / 255, g: rgb[1] / 255, b: rgb[2] / 255 }) as const;

export function hexOf(rgb: Rgb): string {
  return serializeHex(inCulori(rgb));
}

/** The colour that CSS calls so. */
export function colourNamed(name: string): string | undefined {
  const named: Readonly<Record<string, number>> = colorsNamed;
  return Object.hasOwn(named, name) ? `#${named[name].toString(16).padStart(6, '0')}` : undefined;
}

export function labOfRgb(rgb: Rgb): Lab {
  const { l, a, b } = convertRgbToOklab(inCulori(rgb));
  return [l, a, b];
}

/** Levels fall outside 0 to 255 where a screen can't show the colour. */
export function rgbOfLab(lab: Lab): Rgb {
  const { r, g, b } = convertOklabToRgb({ l: lab[0], a: lab[1], b: lab[2] });
  return [255 * r, 255 * g, 255 * b];
}

export function labOf(colour: string): Lab {
  return labOfRgb(rgbOf(colour));
}

export function labDistance(one: Lab, other: Lab): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

export function colourDistance(one: string, other: string): number {
  return labDistance(labOf(one), labOf(other));
}

/** Black or white, whichever reads better on a colour. */
export function textColourOn(colour: string): string {
  const linear = (hex: string) => convertRgbToLrgb(inCulori(rgbOf(hex)));
  const contrast = (text: string): number => wcagContrast(linear(text), linear(colour));
  return contrast('#000000') > contrast('#ffffff') ? '#000000' : '#ffffff';
}
