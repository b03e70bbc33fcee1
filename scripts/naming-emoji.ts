// Writes the sheets for the naming test of colour icons in docs/performance.md, and their key:
//   npx tsx scripts/naming-emoji.ts SEED FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { designOf } from '../src/core/puzzle/design.js';
import { blankPicture, pictureOfSolution } from '../src/core/puzzle/picture.js';
import { convert, readPack } from '../src/index.js';
import { seededRandom, shuffled } from '../src/support/random.js';
import { writeNamingSheets } from './naming/sheet.js';

/** Whole runs of Unicode's code points, so that nobody chooses easy ones. */
const KINDS = {
  animals: '1f400-1f43c 1f980-1f9ae',
  food: '1f32d-1f330 1f344-1f37f 1f950-1f96f 1f9c0-1f9cb',
  objects: '1f3b7-1f3bb 1f451-1f462 1f4bb-1f4ff 1f50b-1f514 1f526-1f52d 1f9e2-1f9ff 1fa91-1faa8',
  vehicles: '26f4-26f5 2708-2708 1f3cd-1f3ce 1f680-1f68e 1f690-1f6a2 1f6a4-1f6a4 1f6b2-1f6b2 1f6f3-1f6f6 1f6f8-1f6fc',
};
const OF_EACH_KIND = 15;
const SIZE = 20;
const PER_SHEET = 20;

const [seed = '1', folder = 'output/naming'] = process.argv.slice(2);
const random = seededRandom(seed);

function codesIn(runs: string): number[] {
  return runs.split(' ').flatMap((run) => {
    const [first, last] = run.split('-').map((code) => Number.parseInt(code, 16));
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
}

const codes = shuffled(
  random,
  Object.values(KINDS).flatMap((runs) => shuffled(random, codesIn(runs)).slice(0, OF_EACH_KIND)),
);
const files = codes.map((code) => `${code.toString(16)}.svg`);
mkdirSync(join(folder, 'key'), { recursive: true });
const out = join(folder, 'key', 'emoji.json');
await convert({
  inputs: files.map((file) => `node_modules/@twemoji/svg/${file}`),
  size: SIZE,
  colours: 5,
  out,
  jobs: 1,
});
const { puzzles } = await readPack(out);
// A rejected icon keeps its place as an empty grid, so that it counts as a miss.
const pictures = files.map((file) => {
  const puzzle = puzzles.find(({ source }) => source.file === file);
  return puzzle ? pictureOfSolution(puzzle.solution, designOf(puzzle)) : blankPicture({ width: SIZE, height: SIZE });
});
const key = join(folder, 'key', 'emoji.txt');
writeFileSync(key, codes.map((code, at) => `${at + 1} ${String.fromCodePoint(code)} ${files[at]}\n`).join(''));
console.log(`Sheets: ${(await writeNamingSheets(pictures, join(folder, 'emoji'), PER_SHEET)).join(' ')}\nKey: ${key}`);
