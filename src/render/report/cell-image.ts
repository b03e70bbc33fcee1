import { encode } from 'bmp-ts';
import type { AnyPicture, ColourPicture } from '../../core/puzzle/picture.js';
import type { Reveal } from '../../core/puzzle/puzzle.js';
import type { Size } from '../../core/puzzle/size.js';
import { textColourOn } from '../../support/colour.js';
import { escapeMarkup } from '../../support/markup.js';

export interface CellImageOptions {
  /** Plain text that says what the image shows. */
  readonly label: string;
  /** About how long the longer side is on the page, in CSS pixels. The default is 160. */
  readonly pixels?: number;
}

export const CELL_COLOURS = { empty: '#ffffff', filled: '#1d2129', emptied: '#5cc8ff', added: '#e5372b' } as const;

/** An `<img>` of a picture. Cells that differ from `original` are marked in colour. */
export function pictureImage(
  picture: AnyPicture,
  options: CellImageOptions & { readonly original?: AnyPicture },
): string {
  const { original = picture } = options;
  if (picture.palette !== undefined) return colourImage(picture, original, options);
  const indices = picture.cells.map((cell, index) => cell + 2 * (cell ^ Math.sign(original.cells[index])));
  const palette = Object.values(CELL_COLOURS).slice(0, indices.some((index) => index > 1) ? 4 : 2);
  return imageTag(picture, indices, palette, options);
}

/** A dot is the middle of this many pixels each way. */
const DOTTED = 3;

/** Any colour could be the picture's own, so a changed cell gets a dot. */
function colourImage(picture: ColourPicture, original: AnyPicture, options: CellImageOptions): string {
  const { width, height, cells } = picture;
  const palette = [picture.background, ...picture.palette];
  // A pack letters its colours afresh, so cells are compared by hue.
  const before = original.palette === undefined ? palette : [original.background, ...original.palette];
  const isChanged = (cell: number): boolean => palette[cells[cell]] !== before[original.cells[cell]];
  if (!cells.some((_, cell) => isChanged(cell))) return imageTag(picture, cells, palette, options);
  const fine = { width: DOTTED * width, height: DOTTED * height };
  const indices = new Uint8Array(fine.width * fine.height).map((_, pixel) => {
    const [x, y] = [pixel % fine.width, Math.floor(pixel / fine.width)];
    const cell = Math.floor(y / DOTTED) * width + Math.floor(x / DOTTED);
    return cells[cell] + (x % DOTTED === 1 && y % DOTTED === 1 && isChanged(cell) ? palette.length : 0);
  });
  return imageTag(fine, indices, [...palette, ...palette.map(textColourOn)], options, picture);
}

/** An `<img>` of a puzzle's colours. */
export function revealImage({ palette, grid }: Reveal, options: CellImageOptions): string {
  const indices = Uint8Array.from(grid.join(''), (digit) => Number.parseInt(digit, 16));
  return imageTag({ width: grid[0].length, height: grid.length }, indices, palette, options);
}

function imageTag(
  size: Size,
  indices: Uint8Array,
  palette: readonly string[],
  options: CellImageOptions,
  grid = size,
): string {
  const { label, pixels = 160 } = options;
  // Whole pixels a cell keep the cells even.
  const scale = Math.max(1, Math.round(pixels / Math.max(grid.width, grid.height)));
  const source = `data:image/bmp;base64,${indexedBitmap(size, indices, palette).toString('base64')}`;
  const shown = `width="${grid.width * scale}" height="${grid.height * scale}"`;
  return `<img class="cells" ${shown} alt="${escapeMarkup(label)}" src="${source}">`;
}

/** One pixel a cell, as a BMP: every browser shows it, and at these sizes it is a fraction of an SVG. */
function indexedBitmap({ width, height }: Size, indices: Uint8Array, hues: readonly string[]): Buffer {
  const colours = hues.map((hue) => Buffer.from(hue.slice(1), 'hex'));
  const palette = colours.map(([red, green, blue]) => ({ red, green, blue, quad: 0 }));
  // The encoder takes each pixel as alpha, blue, green and red.
  const data = Buffer.alloc(4 * indices.length);
  for (const [pixel, index] of indices.entries()) data.writeUIntLE(colours[index].readUIntBE(0, 3), 4 * pixel + 1, 3);
  return encode({ width, height, data, palette, bitPP: hues.length <= 2 ? 1 : hues.length <= 16 ? 4 : 8 }).data;
}
