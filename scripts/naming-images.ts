// Writes the sheets for the naming tests in the docs, and their keys under FOLDER/key:
//   npx tsx scripts/naming-images.ts icons ROUND FOLDER
//   npx tsx scripts/naming-images.ts photos PHOTOS FOLDER [--skip N] [--take N] [--colours N]

import { mkdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { designOf } from '../src/core/puzzle/design.js';
import { blankPicture, pictureOfSolution } from '../src/core/puzzle/picture.js';
import { findImages } from '../src/image/decode/image-files.js';
import { convert, readPack } from '../src/index.js';
import { chooseName, wholeNumber } from '../src/support/options.js';
import { seededRandom, shuffled } from '../src/support/random.js';
import { MDI_SUBJECTS, TWEMOJI_SUBJECTS } from './naming/icon-pool.js';
import { writeNamingSheets } from './naming/sheet.js';

interface Item {
  readonly subject: string;
  readonly path: string;
}

const FROM_EACH_SET = 20;
const ROUNDS = Math.floor(Math.min(MDI_SUBJECTS.length, TWEMOJI_SUBJECTS.length) / FROM_EACH_SET);
const PER_SHEET = 20;
const BLANK = { width: 20, height: 20 };

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { skip: text, take: text, colours: text },
});
const [kindText = '', source = '', folder = 'output/naming'] = positionals;
const kind = chooseName('the first word', kindText, ['icons', 'photos'] as const);

/** Every round takes its own part of one shuffle, so no two rounds share an icon. */
function icons(round: number): Item[] {
  const mdi = MDI_SUBJECTS.map((subject) => ({ subject, path: `node_modules/@mdi/svg/svg/${subject}.svg` }));
  const twemoji = TWEMOJI_SUBJECTS.map((entry) => entry.split(':')).map(([subject, code]) => ({
    subject,
    path: `node_modules/@twemoji/svg/${code}.svg`,
  }));
  const dealt = [mdi, twemoji].flatMap((set) =>
    shuffled(seededRandom('pool'), set).slice((round - 1) * FROM_EACH_SET, round * FROM_EACH_SET),
  );
  return shuffled(seededRandom(`round ${round}`), dealt);
}

/** Shuffled, since the order of the names would be a clue. */
async function photos(): Promise<Item[]> {
  const paths = (await findImages([source])).map(({ path }) => path).sort();
  const skip = wholeNumber('--skip', values.skip ?? 0, 0, paths.length);
  const taken = paths.slice(skip, skip + wholeNumber('--take', values.take ?? paths.length, 1, paths.length));
  return shuffled(
    seededRandom('photos'),
    taken.map((path) => ({ subject: parse(path).name, path })),
  );
}

const items = kind === 'icons' ? icons(wholeNumber('ROUND', source, 1, ROUNDS)) : await photos();
const out = join(folder, 'key', `${kind}.json`);
mkdirSync(parse(out).dir, { recursive: true });
await convert({ inputs: items.map(({ path }) => path), colours: values.colours, out, onWarning: console.error });
const { puzzles } = await readPack(out);
const made = items.map(({ path }) => puzzles.find((puzzle) => puzzle.source.file === parse(path).base));
// A rejected image keeps its place as an empty grid, so that it counts as a miss.
const pictures = made.map((puzzle) =>
  puzzle ? pictureOfSolution(puzzle.solution, designOf(puzzle)) : blankPicture(BLANK),
);
const verdicts = made.map((puzzle) =>
  puzzle === undefined ? 'rejected' : puzzle.source.doubtful ? 'doubtful' : 'clear',
);
const key = join(folder, 'key', `${kind}.txt`);
writeFileSync(key, items.map(({ subject }, index) => `${index + 1}\t${subject}\t${verdicts[index]}\n`).join(''));
console.log(`Sheets: ${(await writeNamingSheets(pictures, join(folder, kind), PER_SHEET)).join(' ')}\nKey: ${key}`);
