import sharp from 'sharp';
import type { AnyPicture } from '../../src/core/puzzle/picture.js';
import { escapeMarkup } from '../../src/support/markup.js';
import { cellsSvg } from '../cells-svg.js';

export interface Tile {
  /** Missing where no puzzle could be made. */
  readonly picture?: AnyPicture;
  readonly label: string;
}

/** In pixels. */
const USUAL_TILE = 140;
const GAP = 14;
const LABEL = 24;

function gridSvg(picture: AnyPicture, tile: number): string {
  const { width, height } = picture;
  const background = picture.palette === undefined ? '#fff' : picture.background;
  const scale = Math.max(1, Math.floor(tile / Math.max(width, height)));
  const margin = `<rect x="-4" y="-4" width="${width * scale + 8}" height="${height * scale + 8}" fill="${background}"/>`;
  return margin + cellsSvg(picture, scale, '#111');
}

/** Writes a PNG of solved pictures, each under its label. */
export async function writeSheet(
  tiles: readonly Tile[],
  columns: number,
  path: string,
  tile = USUAL_TILE,
): Promise<void> {
  const width = GAP + Math.min(columns, tiles.length) * (tile + GAP);
  const height = GAP + Math.ceil(tiles.length / columns) * (LABEL + tile + GAP);
  const placed = tiles.map(({ picture, label }, index) => {
    const left = GAP + (index % columns) * (tile + GAP);
    const top = GAP + LABEL + Math.floor(index / columns) * (LABEL + tile + GAP);
    const text = label
      .split('\n')
      .reverse()
      .map(
        (line, at) => `<text y="${-8 - 12 * at}" font-family="sans-serif" font-size="11">${escapeMarkup(line)}</text>`,
      )
      .join('');
    return `<g transform="translate(${left} ${top})">${text}${picture ? gridSvg(picture, tile) : ''}</g>`;
  });
  const frame = `width="${width}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><rect ${frame} fill="#dde0e5"/>${placed.join('')}</svg>`;
  await sharp(Buffer.from(svg)).png().toFile(path);
}
