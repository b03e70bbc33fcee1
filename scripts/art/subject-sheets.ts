// Draws subjects as the search really delivers them, one a row, for whoever is drawing them.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { SUBJECTS } from '../../src/art/catalogue.js';
import { Search } from '../../src/art/search/draw-puzzle.js';
import { parseOrder } from '../../src/art/search/order.js';
import type { Subject } from '../../src/art/subject.js';
import { pictureRows } from '../../src/core/puzzle/picture.js';
import { seededRandom } from '../../src/support/random.js';
import { looseCells } from './filler.js';
import { type Tile, writeSheet } from './sheet.js';

const USAGE = `usage: npm run sheets -- THEME|ID... [--views small|large|SIZE[:TIER[:COLOURS]],...] [--seed TEXT] [--text] [--out PREFIX]
Over each picture stand its size, its tier, how many turns gave a puzzle, and the drafts that a turn took. LOOSE marks a small loose piece.
Where there is none, it says how many drafts stalled, and the passes that the others took.`;
const VIEWS: Readonly<Record<string, string>> = {
  small: '10:easy,10:medium,15:easy,15:medium,15:medium,15:hard,15:hard,20:hard,20:hard,15::4',
  large: '20:hard,20:hard,25:expert,25:expert,25:expert,25:easy,35,35,35,25::4',
};
const ROWS_A_SHEET = 6;
const TURNS_A_VIEW = 5;

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    views: { type: 'string', default: 'small' },
    seed: { type: 'string', default: 'sheets' },
    text: { type: 'boolean', default: false },
    out: { type: 'string', default: 'output/sheets/sheet' },
  },
});
const named = (name: string): Subject[] => SUBJECTS.filter(({ id, themes }) => id === name || themes[0] === name);
const unknown = names.filter((name) => named(name).length === 0);
if (names.length === 0 || unknown.length > 0) {
  console.error([...unknown.map((name) => `No subject or theme is called ${name}`), USAGE].join('\n'));
  process.exit(2);
}

/** The pictures of one view, each from a turn of its own. */
function tilesOf(subject: Subject, view: string, count: number): Tile[] {
  const [size, tier, colours] = view.split(':').map((part) => part || undefined);
  const order = { ...parseOrder({ size, colours }), tier };
  if (subject.leastSide > Math.min(order.size.width, order.size.height)) return new Array(count).fill({ label: '' });
  const search = new Search(order, seededRandom(values.seed, subject.id, view));
  const turns = tier === undefined ? count : Math.max(count, TURNS_A_VIEW);
  const found = Array.from({ length: turns }, () => search.turn(subject.id)).filter((each) => each !== undefined);
  return Array.from({ length: count }, (_, at) => {
    const { picture, difficulty } = found[at]?.proven ?? {};
    if (values.text && picture) console.log(`${subject.id} ${view}\n${pictureRows(picture).join('\n')}\n`);
    const loose = picture && looseCells(picture).length > 0 ? ' LOOSE' : '';
    const reach = `${found.length}/${turns} in ${Math.round(search.drafts / turns)}`;
    const { reached, objection } = search.shortfall;
    const misses = [
      `${Math.round((100 * search.stalls) / search.drafts)}% stall`,
      reached && `${reached.least}-${reached.most}`,
      objection?.includes('symmetric') && 'symmetric',
    ];
    const heading = picture ? subject.id : misses.filter(Boolean).join(', ');
    return { picture, label: `${heading}\n${size} ${difficulty?.tier ?? tier ?? ''} ${reach}${loose}` };
  });
}

const views = (VIEWS[values.views] ?? values.views).split(',');
const rows = [...new Set(names.flatMap(named))].map((subject) =>
  [...new Set(views)].flatMap((view) => tilesOf(subject, view, views.filter((each) => each === view).length)),
);
await mkdir(dirname(values.out), { recursive: true });
for (let first = 0; first < rows.length; first += ROWS_A_SHEET) {
  const path = `${values.out}-${first / ROWS_A_SHEET + 1}.png`;
  await writeSheet(rows.slice(first, first + ROWS_A_SHEET).flat(), views.length, path);
  console.log(path);
}
