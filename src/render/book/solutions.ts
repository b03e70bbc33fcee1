import type { Size } from '../../core/puzzle/size.js';
import { type Artwork, drawAnswer } from '../artwork.js';
import { type Chapter, type Numbered, type Shop, spanOf } from './chapters.js';
import { type Block, flow, heading } from './flow.js';
import { wholeMosaic } from './mosaic.js';
import { MILLIMETRE } from './paper.js';
import { FAINT, type Page } from './press.js';
import type { TextStyle } from './typesetter.js';

const GAP = 5.5 * MILLIMETRE;
const NARROWEST = { usual: 30 * MILLIMETRE, bound: 25 * MILLIMETRE, largePrint: 52 * MILLIMETRE };
/** Solutions get more room where a cell would be smaller than this. */
const SMALLEST_CELL = { usual: 0.9 * MILLIMETRE, largePrint: 1.8 * MILLIMETRE, lettered: 3 * MILLIMETRE };
const CAPTION_GAP = 5;
const NAME: TextStyle = { size: 8.5, bold: true, lines: 6, numbered: true };
const DETAIL: TextStyle = { size: 7, colour: FAINT, lines: 14 };
/** The share of a page's height that each text of a caption may take. */
const CAPTION_SHARE = 0.2;

interface Exhibit extends Size {
  artwork(): Artwork;
  readonly caption: readonly (readonly [string, TextStyle])[];
}

export interface Solutions {
  readonly pages: readonly Page[];
  /** For each puzzle in the book's order, which of those pages has it, from 0. */
  readonly places: readonly number[];
}

/** The solutions in rows, and after a mosaic's tiles their whole picture. */
export async function solutionPages(shop: Shop, chapters: readonly Chapter[], reveal: boolean): Promise<Solutions> {
  const { press, wording, cue } = shop;
  const head = heading(press, wording.say('solutions'));
  const held = new Map<Block, number>();
  const addRows = async (puzzles: readonly Numbered[]): Promise<void> => {
    for (let next = 0; next < puzzles.length; ) {
      const count = countAbreast(shop, puzzles, next);
      const exhibits = puzzles.slice(next, next + count).map((puzzle) => ({
        width: puzzle.columns.length,
        height: puzzle.rows.length,
        artwork: () => drawAnswer(reveal ? puzzle : { ...puzzle, reveal: undefined }, cue),
        caption: captionOf(puzzle, shop),
      }));
      held.set(rowOf(shop, exhibits, count, head.height), exhibits.length);
      next += count;
      await shop.pause();
    }
  };
  await addRows(chapters.flatMap(({ mosaic, puzzles }) => (mosaic === undefined ? puzzles : [])));
  for (const chapter of chapters) {
    const { mosaic: number, puzzles } = chapter;
    if (number === undefined) continue;
    await addRows(puzzles);
    const whole = wholeMosaic(chapter, reveal, cue);
    const name = puzzles[0].mosaic?.name ?? '';
    const caption = [
      [wording.say(name === '' ? 'mosaic' : 'namedMosaic', { number, name }), NAME],
      [spanOf(chapter, wording), DETAIL],
    ] as const;
    held.set(rowOf(shop, [{ ...whole, artwork: () => whole, caption }], 1, head.height), 0);
  }
  const pages = flow(press, [...held.keys()], head);
  const places = pages.flatMap(({ blocks }, page) => blocks.flatMap((block) => Array(held.get(block) ?? 0).fill(page)));
  return { pages, places };
}

function widthAmong(count: number, { width }: Size): number {
  return (width - GAP * (count - 1)) / count;
}

function countAbreast({ press, cue }: Shop, puzzles: readonly Numbered[], first: number): number {
  const { room } = press;
  const type = press.sheet.largePrint ? 'largePrint' : 'usual';
  const narrowest = NARROWEST[type === 'usual' && press.sheet.gutter !== undefined ? 'bound' : type];
  const fitsAmong = (count: number, { rows, columns, palette }: Numbered): boolean => {
    const lettered = palette !== undefined && cue !== 'colour';
    // One takes a row to itself only for the sake of its letters.
    const least = count > 2 ? SMALLEST_CELL[lettered ? 'lettered' : type] : Number(lettered) * press.least.type;
    return widthAmong(count, room) >= Math.max(rows.length, columns.length) * least;
  };
  let count = Math.max(1, Math.min(Math.floor((room.width + GAP) / (narrowest + GAP)), Math.max(2, puzzles.length)));
  while (count > 1 && !puzzles.slice(first, first + count).every((puzzle) => fitsAmong(count, puzzle))) count--;
  return count;
}

function rowOf({ press }: Shop, exhibits: readonly Exhibit[], abreast: number, taken: number): Block {
  const { room } = press;
  const width = widthAmong(abreast, room);
  const captions = exhibits.map(({ caption }) =>
    caption.map(([text, style]) => {
      const most = Math.max(1, Math.floor((room.height * CAPTION_SHARE) / press.type.lineHeight(style)));
      return [text, { ...style, lines: Math.min(style.lines ?? 1, most) }] as const;
    }),
  );
  const captionHeights = captions.map((caption) =>
    caption.reduce((sum, [text, style]) => sum + press.heightOf(text, width, style), 0),
  );
  const under = CAPTION_GAP + Math.max(...captionHeights);
  const cells = exhibits.map((exhibit) =>
    Math.min(width / Math.max(exhibit.width, exhibit.height), (room.height - taken - under) / exhibit.height),
  );
  const height = Math.max(...exhibits.map((exhibit, position) => exhibit.height * cells[position]));
  const print = (top: number): void => {
    for (const [position, exhibit] of exhibits.entries()) {
      const x = position * (width + GAP);
      const [artwork, cell] = [exhibit.artwork(), cells[position]];
      const labels = cell < press.least.type ? [] : artwork.labels;
      press.draw({ ...artwork, labels }, x, top + height - exhibit.height * cell, cell);
      let y = top + height + CAPTION_GAP;
      for (const [text, style] of captions[position]) y += press.text(text, { x, y, width }, style);
    }
  };
  return { height: height + under, before: GAP, print };
}

function captionOf(puzzle: Numbered, { wording }: Shop): Exhibit['caption'] {
  const { number, title, date } = puzzle;
  return [
    [title?.trim() ? wording.say('numberedTitle', { number, title }) : String(number), NAME],
    [date === undefined ? '' : wording.shortDate(date), DETAIL],
    [wording.credits(puzzle), DETAIL],
  ];
}
