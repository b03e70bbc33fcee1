import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import sharp from 'sharp';
import type { AnyPicture } from '../../src/core/puzzle/picture.js';
import { cellsSvg } from '../cells-svg.js';

const COLUMNS = 5;
export const TILE = 240;
const GAP = 40;
const LABEL = 28;

/**
 * Writes `<pathPrefix>-1.png` and so on: the solved pictures, numbered from 1 across all sheets.
 * Nothing else is on a sheet, so that a viewer has only the grids to go by. Returns the paths.
 */
export async function writeNamingSheets(
  pictures: AnyPicture[],
  pathPrefix: string,
  perSheet: number,
): Promise<string[]> {
  await mkdir(dirname(pathPrefix), { recursive: true });
  const paths: string[] = [];
  for (let first = 0; first < pictures.length; first += perSheet) {
    const path = `${pathPrefix}-${paths.length + 1}.png`;
    await sharp(Buffer.from(sheetSvg(pictures.slice(first, first + perSheet), first + 1))).toFile(path);
    paths.push(path);
  }
  return paths;
}

function sheetSvg(pictures: readonly AnyPicture[], firstNumber: number): string {
  const width = GAP + Math.min(COLUMNS, pictures.length) * (TILE + GAP);
  const height = GAP + Math.ceil(pictures.length / COLUMNS) * (LABEL + TILE + GAP);
  const tiles = pictures.map((picture, index) => {
    const left = GAP + (index % COLUMNS) * (TILE + GAP);
    const top = GAP + LABEL + Math.floor(index / COLUMNS) * (LABEL + TILE + GAP);
    const label = `<text y="-12" font-family="sans-serif" font-size="20" fill="#246">${firstNumber + index}</text>`;
    return `<g transform="translate(${left} ${top})">${label}${gridSvg(picture)}</g>`;
  });
  const paper = `<rect width="${width}" height="${height}" fill="#fff"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${tiles.join('')}</svg>`;
}

export function gridSvg(picture: AnyPicture): string {
  const { width, height } = picture;
  const scale = Math.max(1, Math.floor(TILE / Math.max(width, height)));
  const frame = `<rect x="-4.5" y="-4.5" width="${width * scale + 9}" height="${height * scale + 9}" fill="none" stroke="#ccc"/>`;
  return frame + cellsSvg(picture, scale, '#000');
}
