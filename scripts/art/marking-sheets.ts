// Shuffles new default puzzles with some by people onto numbered sheets, for the marking test of docs/art.md.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parsePicture } from '../../src/core/puzzle/picture.js';
import { daily, type Puzzle, readPack } from '../../src/index.js';
import { weekdayOf } from '../../src/support/dates.js';
import { seededRandom, shuffled } from '../../src/support/random.js';
import { generated } from './generated.js';
import { writeSheet } from './sheet.js';

const GRIDS_A_GROUP = 40;
const [COLUMNS, GRIDS_A_SHEET, TILE] = [5, 20, 210];
const [seed, peoples, folder] = process.argv.slice(2);
if (folder === undefined)
  throw new Error('usage: tsx scripts/art/marking-sheets.ts SEED PICTURES-BY-PEOPLE.txt FOLDER');

await mkdir(join(folder, 'sheets'), { recursive: true });
const out = join(folder, 'calendar.json');
await daily({ from: '2027-01-04', days: (7 * GRIDS_A_GROUP) / 2, seed, out, jobs: 1 });
const { puzzles } = await readPack(out);
const isWeekend = ({ date = '' }: Puzzle): boolean => ['saturday', 'sunday'].includes(weekdayOf(date));
const groups: Record<string, readonly Pick<Puzzle, 'title' | 'solution'>[]> = {
  weekend: puzzles.filter(isWeekend),
  weekday: puzzles.filter((puzzle) => !isWeekend(puzzle)).slice(0, GRIDS_A_GROUP),
  large: await generated({ size: 35, count: GRIDS_A_GROUP, seed }),
  people: (await readFile(peoples, 'utf8'))
    .trim()
    .split('\n\n')
    .map((rows) => ({ solution: rows.split('\n') })),
};
const grids = shuffled(
  seededRandom(seed),
  Object.entries(groups).flatMap(([group, members]) => members.map((member) => ({ ...member, group }))),
);
const answers = grids.map(
  ({ group, title = '', solution }, at) => `${at + 1}\t${group}\t${solution.length}\t${title}\n`,
);
await writeFile(join(folder, 'answers.tsv'), answers.join(''));
const tiles = grids.map(({ solution }, at) => ({ picture: parsePicture(solution), label: `${at + 1}` }));
for (let first = 0; first < tiles.length; first += GRIDS_A_SHEET) {
  const path = join(folder, 'sheets', `${first / GRIDS_A_SHEET + 1}.png`);
  await writeSheet(tiles.slice(first, first + GRIDS_A_SHEET), COLUMNS, path, TILE);
}
console.log(`Give a viewer only ${join(folder, 'sheets')}`);
