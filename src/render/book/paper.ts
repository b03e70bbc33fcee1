import type { Size } from '../../core/puzzle/size.js';
import { badOption } from '../../support/errors.js';

// Lengths in the book are in points.
export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a3: { width: 841.89, height: 1190.55 },
  a5: { width: 419.53, height: 595.28 },
  b5: { width: 498.9, height: 708.66 },
} as const satisfies Record<string, Size>;

export const USUAL_PAPER = 'a4';
/** In millimetres. Large print's still lets a 25×25 have one page of letter or A4. */
export const SMALLEST_CELL = { usual: 3, largePrint: 5.5 } as const;

const UNITS: Readonly<Record<string, number>> = { mm: MILLIMETRE, cm: 10 * MILLIMETRE, in: INCH };
/** In millimetres. */
const SIDES = { least: 100, most: 1200 } as const;
const TRIM_SIZE = /^(\d+(?:\.\d+)?)(mm|cm|in)?[x×](\d+(?:\.\d+)?)(mm|cm|in)$/;

/** A paper's name, or a width and a height with their unit. */
export function parsePaper(typed: string): Size {
  const text = String(typed)
    .toLowerCase()
    .replace(/\s/g, '')
    .replaceAll(',', '.')
    .replace(/inch(?:es)?|["″”]/g, 'in');
  if (Object.hasOwn(PAPERS, text)) return PAPERS[text as keyof typeof PAPERS];
  const match = TRIM_SIZE.exec(text);
  if (match === null) {
    const names = Object.keys(PAPERS).join(', ');
    throw badOption('--paper', `one of ${names}, or a size with its unit such as 6x9in or 148x210mm`, typed);
  }
  const [width, height] = [Number(match[1]) * UNITS[match[2] ?? match[4]], Number(match[3]) * UNITS[match[4]]];
  if ([width, height].some((side) => side < SIDES.least * MILLIMETRE - 1e-6 || side > SIDES.most * MILLIMETRE + 1e-6)) {
    throw badOption('--paper', `sides from ${SIDES.least} to ${SIDES.most} mm`, typed);
  }
  return { width, height };
}
