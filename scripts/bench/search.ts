// How often the search reaches a verdict within the default timeout, from clues alone.
import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { quantile } from 'simple-statistics';
import { cluesOf } from '../../src/core/puzzle/clues.js';
import { type Picture, pictureRows } from '../../src/core/puzzle/picture.js';
import { solvePuzzle, type Verdict } from '../../src/core/solver/verdict.js';
import { seededRandom } from '../../src/support/random.js';
import { printTable } from './measure.js';

const ICONS = 'node_modules/@mdi/svg/svg';
const ICON_SIDE = 40;
/** The icons are 24 units wide, so this draws them at 160 pixels before they are shrunk. */
const ICON_DPI = 480;
const VERDICTS: readonly Verdict[] = ['no-guess', 'needs-lookahead', 'ambiguous', 'unknown'];

function* randomPictures(side: number, count: number): Iterable<Picture> {
  for (let number = 0; number < count; number++) {
    const random = seededRandom('search', side, number);
    yield { width: side, height: side, cells: new Uint8Array(side * side).map(() => (random() < 0.5 ? 1 : 0)) };
  }
}

/** Every icon of the set, cut at half opacity and not repaired. */
async function* icons(): AsyncIterable<Picture> {
  for (const name of readdirSync(ICONS).sort()) {
    const alpha = await sharp(readFileSync(`${ICONS}/${name}`), { density: ICON_DPI })
      .resize(ICON_SIDE, ICON_SIDE)
      .extractChannel('alpha')
      .raw()
      .toBuffer();
    yield { width: ICON_SIDE, height: ICON_SIDE, cells: Uint8Array.from(alpha, (value) => value >> 7) };
  }
}

async function rowFor(
  name: string,
  pictures: Iterable<Picture> | AsyncIterable<Picture>,
): Promise<(string | number)[]> {
  const counts = VERDICTS.map(() => 0);
  const searchTimes: number[] = [];
  let total = 0;
  for await (const picture of pictures) {
    const clues = cluesOf(picture);
    const started = performance.now();
    const proof = solvePuzzle(clues);
    const { verdict } = proof;
    if (verdict !== 'no-guess') searchTimes.push(performance.now() - started);
    if (verdict === 'impossible' || ('solution' in proof && proof.solution.join() !== pictureRows(picture).join())) {
      throw new Error(`${name}: picture ${total} was wrongly called ${verdict}`);
    }
    counts[VERDICTS.indexOf(verdict)]++;
    total++;
  }
  const decided = (100 * (total - counts[VERDICTS.indexOf('unknown')])) / total;
  const times = [0.5, 0.99, 1].map((share) => `${quantile(searchTimes, share).toFixed(1)} ms`);
  return [name, total, `${decided.toFixed(2)}%`, ...counts, ...times];
}

export default async function search(): Promise<void> {
  const rows = [];
  for (const side of [20, 25, 30]) rows.push(await rowFor(`random ${side}×${side}`, randomPictures(side, 1000)));
  rows.push(await rowFor('random 40×40', randomPictures(40, 100)));
  rows.push(await rowFor(`icons ${ICON_SIDE}×${ICON_SIDE}`, icons()));
  printTable(['pictures', 'count', 'with a verdict', ...VERDICTS, 'median search', '99th percentile', 'slowest'], rows);
}
