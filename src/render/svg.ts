import { escapeMarkup } from '../support/markup.js';
import { OWN_MARK } from '../support/own-mark.js';
import type { Artwork, Label, Layer } from './artwork.js';
import { COLOURS } from './inks.js';
import { DIGIT_HEIGHT, NUMBER_SIZE } from './layout.js';

/** The paper around a picture file's artwork, in cells. */
export const MARGIN = 0.5;
/** Some programs set very small font sizes badly, so a cell is many units. */
const UNITS_A_CELL = 100;
const FONTS = "'DejaVu Sans Condensed', Arial, Helvetica, sans-serif";

export interface SvgOptions {
  /** Pixels a cell, where the picture is shown at its own size. */
  readonly cell: number;
  readonly title: string;
  readonly description?: string;
}

export function svgOf({ width, height, layers, labels }: Artwork, { cell, title, description }: SvgOptions): string {
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const size = `width="${Math.round(across * cell)}" height="${Math.round(down * cell)}"`;
  const [corner, wide, high] = [-MARGIN, across, down].map(units);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${corner} ${corner} ${wide} ${high}" role="img">`,
    `<!-- ${OWN_MARK} -->`,
    `<title>${escapeMarkup(title)}</title>`,
    ...(description ? [`<desc>${escapeMarkup(description)}</desc>`] : []),
    `<rect x="${corner}" y="${corner}" width="${wide}" height="${high}" fill="${COLOURS.paper}"/>`,
    ...layers.filter(({ boxes }) => boxes.length > 0).map(pathOf),
    `<g font-family="${FONTS}" font-size="${units(NUMBER_SIZE)}" text-anchor="middle" fill="${COLOURS.ink}">`,
    ...labels.map(textOf),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

function units(cells: number): number {
  return Math.round(cells * UNITS_A_CELL);
}

function pathOf({ colour, thickness, boxes }: Layer): string {
  const steps = boxes.map(({ x, y, width, height }) => {
    const [across, down] = [units(x + width) - units(x), units(y + height) - units(y)];
    return `M${units(x)} ${units(y)}${thickness ? `l${across} ${down}` : `h${across}v${down}h${-across}z`}`;
  });
  const paint = thickness
    ? `fill="none" stroke="${colour}" stroke-width="${units(thickness)}" stroke-linecap="square"`
    : `fill="${colour}"`;
  return `<path ${paint} d="${steps.join('')}"/>`;
}

function textOf({ text, x, y, size, colour }: Label): string {
  const smaller = size === NUMBER_SIZE ? '' : ` font-size="${units(size)}"`;
  const fill = colour === COLOURS.ink ? '' : ` fill="${colour}"`;
  return `<text x="${units(x)}" y="${units(y + (size * DIGIT_HEIGHT) / 2)}"${smaller}${fill}>${text}</text>`;
}
