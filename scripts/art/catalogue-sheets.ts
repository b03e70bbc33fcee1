// Draws subjects on PNG sheets, as proven puzzles: titled for an artist, or numbered for a naming test.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { SUBJECTS } from '../../src/art/catalogue.js';
import { parseSize } from '../../src/core/puzzle/size.js';
import { seededRandom } from '../../src/support/random.js';
import { provenPicture } from './proven.js';
import { writeSheet } from './sheet.js';

const USAGE = `usage: npm run sheets -- [THEME|ID]... [--size 10,20] [--colours 1,4] [--variants N] [--seed TEXT] [--naming] [--out PREFIX]`;
const COLUMNS = 12;
const ROWS = 8;
const NAMING_COLUMNS = 8;
const NAMING_ROWS = 6;

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '20' },
    colours: { type: 'string', default: '1' },
    variants: { type: 'string', default: '1' },
    seed: { type: 'string', default: 'sheets' },
    naming: { type: 'boolean', default: false },
    out: { type: 'string', default: 'output/sheets/sheet' },
    help: { type: 'boolean', default: false },
  },
});
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
const named = (name: string) =>
  SUBJECTS.filter(({ id, themes }) => id === name || themes.some((theme) => theme === name));
const unknown = names.filter((name) => named(name).length === 0);
if (unknown.length > 0) {
  console.error(`No subject or theme is called ${unknown.join(' or ')}\n${USAGE}`);
  process.exit(2);
}

const subjects = names.length > 0 ? [...new Set(names.flatMap(named))] : SUBJECTS;
const views = values.size.split(',').flatMap((size) =>
  values.colours.split(',').flatMap((colours) =>
    Array.from({ length: Number(values.variants) }, (_, variant) => ({
      size: parseSize(size),
      colours: Number(colours),
      variant,
    })),
  ),
);
const tiles = subjects.flatMap((subject) =>
  views
    .filter(({ size }) => subject.leastSide <= Math.min(size.width, size.height))
    .map(({ size, colours, variant }) => {
      const random = seededRandom(values.seed, subject.id, size.width, size.height, variant);
      const picture = provenPicture(subject, size, colours, random);
      if (picture === undefined) console.error(`${subject.id} gave no puzzle at ${size.width}x${size.height}`);
      return { picture, label: `${subject.title} ${size.width}`, id: subject.id, place: random() };
    }),
);

await mkdir(dirname(values.out), { recursive: true });
if (values.naming) {
  tiles.sort((a, b) => a.place - b.place);
  await writeFile(`${values.out}-answers.tsv`, tiles.map(({ id }, index) => `${index + 1}\t${id}\n`).join(''));
  console.log(`Keep from the viewer: ${values.out}-answers.tsv`);
}
const shown = values.naming ? tiles.map(({ picture }, index) => ({ picture, label: `${index + 1}` })) : tiles;
const [columns, rows] = values.naming ? [NAMING_COLUMNS, NAMING_ROWS] : [COLUMNS, ROWS];
for (let sheet = 0; sheet * columns * rows < shown.length; sheet++) {
  const path = `${values.out}-${sheet + 1}.png`;
  await writeSheet(shown.slice(sheet * columns * rows, (sheet + 1) * columns * rows), columns, path);
  console.log(path);
}
console.log(`${new Set(tiles.map(({ id }) => id)).size} of ${subjects.length} subjects fit`);
