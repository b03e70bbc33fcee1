// Writes the README's gallery: the first puzzles of one seed at each size, in black and white and in colour.
import { fileURLToPath } from 'node:url';
import { designOf } from '../src/core/puzzle/design.js';
import { pictureOfSolution } from '../src/core/puzzle/picture.js';
import { generated } from './art/generated.js';
import { type Tile, writeSheet } from './art/sheet.js';

const OUT = fileURLToPath(new URL('../docs/images/gallery.png', import.meta.url));
const COLUMNS = 9;
const ROWS = [
  { size: 10, colours: 1 },
  { size: 20, colours: 1 },
  { size: 15, colours: 4 },
  { size: 20, colours: 4 },
  { size: 30, colours: 6 },
];

const tiles: Tile[] = [];
for (const { size, colours } of ROWS) {
  for (const puzzle of await generated({ seed: `gallery-${size}-${colours}`, size, colours, count: COLUMNS })) {
    tiles.push({ picture: pictureOfSolution(puzzle.solution, designOf(puzzle)), label: puzzle.title ?? '' });
  }
}
await writeSheet(tiles, COLUMNS, OUT);
console.log(`Wrote ${OUT}`);
