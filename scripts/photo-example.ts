// Draws the picture in docs/images.md: each photo, then its puzzles of the whole frame, by default, and in colour.
//   npx tsx scripts/photo-example.ts PHOTO...

import { join } from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import { designOf } from '../src/core/puzzle/design.js';
import { pictureOfSolution } from '../src/core/puzzle/picture.js';
import { convert, readPack } from '../src/index.js';
import { gridSvg, TILE } from './naming/sheet.js';
import { inScratchFolder } from './scratch.js';

const LOOKS = [{ crop: 'none', cutout: 'off' }, {}, { colours: 5 }] as const;
const GAP = 16;
const STEP = TILE + GAP;

const photos = process.argv.slice(2);
const layers: OverlayOptions[] = [];
let grids = '';
await inScratchFolder(async (scratch) => {
  for (const [row, photo] of photos.entries()) {
    const top = GAP + row * STEP;
    layers.push({ input: await sharp(photo).resize(TILE, TILE, { fit: 'inside' }).toBuffer(), left: GAP, top });
    for (const [index, look] of LOOKS.entries()) {
      const { out } = await convert({ inputs: [photo], out: join(scratch, 'pack.json'), ...look });
      const [puzzle] = (await readPack(out)).puzzles;
      grids += `<g transform="translate(${GAP + (index + 1) * STEP} ${top})">${gridSvg(pictureOfSolution(puzzle.solution, designOf(puzzle)))}</g>`;
    }
  }
});
const size = `width="${GAP + (LOOKS.length + 1) * STEP}" height="${GAP + photos.length * STEP}"`;
const page = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#fff"/>${grids}</svg>`;
await sharp(Buffer.from(page)).composite(layers).png({ palette: true }).toFile('docs/images/photos.png');
