import { readFileSync } from 'node:fs';
import { type Edition, sizeText } from '../../render/published.js';
import { NonoforgeError } from '../../support/errors.js';
import { onFile } from '../../support/files/file-error.js';
import { onDisk } from '../../support/files/paths.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/words.js';
import { pageOf } from '../../web/player/page.js';
import { mosaicsAmong, whyBroken } from '../shared/mosaics.js';
import { type ExportJob, outOf, writeOneFile } from './destination.js';
import type { Written } from './options.js';
import type { SoundPuzzle } from './prove-task.js';

/** A book and a page are each put together in memory, and opened whole by their readers. */
const MOST_PUZZLES = 20_000;
const MOST_CELLS = 40_000_000;
/** The page has an element for every cell of the puzzle in play. */
const LARGEST_SIDE = { page: LIMITS.largestSideMade, book: LIMITS.largestSideRead };

/** The build bundles the player into dist, which is as far from this module's source as from its built form. */
const PLAYER_BUNDLE = new URL('../../../dist/web/player/bundle/', import.meta.url);

export function exportPage(job: ExportJob): Promise<Written> {
  return writeOneFile(job, outOf(job.options, '.html'), async (file) => {
    const edition = await editionOf(job, 'page');
    const [script, style] = ['main.js', 'main.css'].map((name) => readFileSync(new URL(name, PLAYER_BUNDLE), 'utf8'));
    const { accent, times, letters } = job.options;
    file.write(pageOf(edition, { script, style }, job.wording, { accent, times, letters }));
    return {};
  });
}

export function exportBook(job: ExportJob): Promise<Written> {
  const { settings, options, wording } = job;
  return writeOneFile(job, outOf(options, '.pdf'), async (file) => {
    const { font: name } = options;
    const font = name === undefined ? name : { name, bytes: onFile(name, 'read', () => readFileSync(onDisk(name))) };
    const edition = await editionOf(job, 'book');
    if (edition.puzzles.length === 0) return {};
    const { printBook } = await import('../../render/book/book.js');
    return printBook(edition, {
      ...settings.book,
      cue: settings.cue,
      wording,
      reveal: settings.show === 'reveal',
      font,
      write: (bytes) => file.write(bytes),
      onPage: (done, total) => options.onProgress?.({ done, total }),
      pause: () => giveWay(options.signal),
    });
  });
}

async function editionOf({ source, options, wording }: ExportJob, noun: keyof typeof LARGEST_SIDE): Promise<Edition> {
  const largestSide = LARGEST_SIDE[noun];
  const pastLimit = (what: string): NonoforgeError =>
    new NonoforgeError(`${source.file.name}: past the limit of ${what} in a ${noun}`);
  const sound: SoundPuzzle[] = [];
  let cells = 0;
  for await (const item of source.sound()) {
    const { index, puzzle } = item;
    const { rows, columns } = puzzle;
    cells += rows.length * columns.length;
    if (sound.push(item) > MOST_PUZZLES) throw pastLimit(`${grouped(MOST_PUZZLES)} puzzles`);
    if (cells > MOST_CELLS) throw pastLimit(`${grouped(MOST_CELLS)} cells`);
    if (Math.max(rows.length, columns.length) > largestSide) {
      throw pastLimit(`${largestSide} cells a side (puzzle ${grouped(index + 1)} is ${sizeText(puzzle)})`);
    }
  }
  const puzzles = sound.map(({ puzzle }) => puzzle);
  const used = new Set(puzzles.map(({ tier }) => tier));
  const tiers = [...new Set([...source.rules.tiers.map(({ name }) => name), ...used])];
  // The file's name would make a better title, but packs are often named after their seed.
  const title = options.title ?? wording.say(puzzles.some(({ date }) => date) ? 'dailyTitle' : 'title');
  const tiles = sound.flatMap(({ puzzle, tile }) => (tile ? { ...tile, puzzle } : []));
  const mosaics = mosaicsAmong(tiles, (tile) => tile).map((mosaic) => {
    // The tiles of a calendar come day by day.
    const fault = mosaic[0].puzzle.date === undefined && whyBroken(mosaic);
    if (fault) source.tally.warnings.push(`${source.file.name}: ${fault}`);
    return mosaic.map(({ puzzle }) => puzzle);
  });
  return { title, tiers: tiers.filter((tier) => used.has(tier)), puzzles, mosaics };
}
