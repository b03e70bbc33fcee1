import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { convert } from '../../src/commands/convert/convert.js';
import { readJson, scratchFolder } from './command.js';

/** A drawing of 400×300 as a sharp pipeline. */
export function drawing(shapes, ground = '#fff') {
  const paper = `<rect width="400" height="300" fill="${ground}"/>`;
  return sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">${paper}${shapes}</svg>`));
}

/** Wider than high, and not symmetric either way. */
export function boot(colour = '#000') {
  return `<path fill="${colour}" d="M60 50H170V150Q340 160 340 250H60Z"/>`;
}

/** Rows of `#` and `.` as an image of one pixel a cell. */
export function pixelArt(rows, { ink = [0, 0, 0], paper = [255, 255, 255], margin = 0 } = {}) {
  const width = rows[0].length + 2 * margin;
  const height = rows.length + 2 * margin;
  const pixels = Array.from({ length: width * height }, (_, pixel) =>
    rows[Math.floor(pixel / width) - margin]?.[(pixel % width) - margin] === '#' ? ink : paper,
  );
  return sharp(Buffer.from(pixels.flat()), { raw: { width, height, channels: ink.length } });
}

/** Converts one image, given as a pipeline or as bytes. Gives its puzzle or its rejection. */
export async function converted(image, options = {}, name = 'image.png') {
  const folder = scratchFolder();
  const path = join(folder, name);
  await (Buffer.isBuffer(image) ? writeFile(path, image) : image.toFile(path));
  await convert({ inputs: [path], out: join(folder, 'pack.json'), jobs: 1, ...options });
  const { puzzles, rejected } = readJson(folder, 'pack.json');
  return puzzles[0] ?? rejected[0];
}

/** The share of cells in which two puzzles differ. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return 1;
  const other = b.solution.join('');
  return [...a.solution.join('')].filter((cell, index) => cell !== other[index]).length / other.length;
}
