import type { AnyPicture } from '../puzzle/picture.js';
import type { Reveal } from '../puzzle/puzzle.js';

/**
 * A reveal that was made for `before`, with the cells that differ in `after` painted so that they show. Undefined where
 * its palette has no colour for one of them.
 */
export function repainted(reveal: Reveal, before: AnyPicture, after: AnyPicture): Reveal | undefined {
  const { width, cells } = after;
  const digits = [...reveal.grid.join('')];
  const unchanged = [...cells.keys()].filter((cell) => cells[cell] === before.cells[cell]);
  const shown = new Set(unchanged.map((cell) => `${cells[cell]} ${digits[cell]}`));
  const shows = (value: number, digit: string): boolean => shown.has(`${value} ${digit}`);
  const allDigits = reveal.palette.map((_, index) => index.toString(16));

  const digitFor = (cell: number): string | undefined => {
    const [was, value, digit] = [before.cells[cell], cells[cell], digits[cell]];
    // Whoever changed the cell may have painted it too.
    if (was === value || (shows(value, digit) && !shows(was, digit))) return digit;
    const hue = after.palette && [after.background, ...after.palette][value];
    if (hue !== undefined && reveal.palette.includes(hue)) return allDigits[reveal.palette.indexOf(hue)];
    const distance = (other: number): number =>
      Math.hypot((other % width) - (cell % width), Math.floor(other / width) - Math.floor(cell / width));
    const alike = unchanged.filter((other) => cells[other] === value && digits[other] !== digit);
    if (alike.length > 0) return digits[alike.reduce((a, b) => (distance(b) < distance(a) ? b : a))];
    // A full tile has no empty cell to copy, but its palette is that of the whole mosaic.
    return value === 0 ? allDigits.find((other) => other !== digit && !shows(was, other)) : undefined;
  };

  const painted = digits.map((_, cell) => digitFor(cell));
  if (painted.includes(undefined)) return undefined;
  return { ...reveal, grid: reveal.grid.map((_, y) => painted.slice(y * width, (y + 1) * width).join('')) };
}
