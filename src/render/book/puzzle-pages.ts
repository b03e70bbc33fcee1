import { colourName, type Hues, letterOf } from '../../core/puzzle/palette.js';
import { listed } from '../../support/language/phrasebook.js';
import { type Artwork, artworkOf, cropArtwork } from '../artwork.js';
import { byLightness } from '../inks.js';
import { DIGIT_WIDTH, layoutOf, NUMBER_SIZE, WIDEST_LETTERED } from '../layout.js';
import { sizeText } from '../published.js';
import type { Numbered, Shop } from './chapters.js';
import { type Item, type Placement, paginate, sharedCellOf } from './paginate.js';
import { MILLIMETRE } from './paper.js';
import { FAINT, type Page } from './press.js';
import { typeSize } from './sheet.js';
import type { Part } from './split.js';
import { ASCENT, type TextStyle } from './typesetter.js';
import type { Cut } from './warnings.js';

const NUMBER: TextStyle = { size: 12, bold: true };
const DETAIL: TextStyle = { size: 8.5, colour: FAINT };
const ABOVE_RULE = 2;
const UNDER_RULE = 6.7;
const NOTE_GAP = 3;
/** A puzzle with a note is given at least this much width for it, in ems. */
const NARROWEST_NOTE = 18;
/** The share of a page's shorter side that each note may take. */
const NOTE_SHARE = 0.2;
/** For a press, clues may be set this much larger than usual, so that fewer puzzles need cutting. */
const MOST_ENLARGED = 1.2;

export interface PuzzleRun {
  readonly puzzles: readonly Numbered[];
  /** The page before its first. Where its puzzles are tiles, that has their mosaic's map. */
  readonly mapPage: number;
  readonly smallestCell: number;
  onCut(cut: Cut): void;
  /** Asked for once every page has its number. */
  solutionPage(puzzle: Numbered): number;
}

/** A page is undefined where it only moves a spread on to facing pages. */
export async function puzzlePages(shop: Shop, run: PuzzleRun): Promise<(Page | undefined)[]> {
  const { press, wording, cue } = shop;
  const { puzzles, mapPage } = run;
  const { room, sheet } = press;
  const lines = Math.floor((Math.min(room.width, room.height) * NOTE_SHARE) / press.type.lineHeight(DETAIL));
  const noteStyle = { ...DETAIL, lines: Math.max(1, lines) };
  const cells = puzzles.map((puzzle) => Math.max(run.smallestCell, press.least.type * cellInEms(puzzle, shop)));
  const sharedCell = sharedCellOf(sheet, Math.max(...cells));
  const ruled = press.type.lineHeight(NUMBER) + ABOVE_RULE;
  const itemOf = (index: number, text: string): Item => {
    const layout = { ...layoutOf(puzzles[index], cue !== 'colour'), index, smallestCell: cells[index] };
    if (text === '') return { ...layout, heading: ruled + UNDER_RULE };
    // Wherever the puzzle goes, its slot is at least this wide.
    const width = Math.max(
      layout.width,
      Math.min(room.width, NARROWEST_NOTE * typeSize(sheet, DETAIL.size)) / sharedCell,
    );
    const note = press.heightOf(text, Math.min(room.width, room.height, width * sharedCell), noteStyle);
    return { ...layout, width, heading: ruled + UNDER_RULE + note };
  };
  const coloured = puzzles.some(({ palette }) => palette !== undefined);
  const notes: string[] = [];
  const items: Item[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    notes.push(noteOf(puzzle, shop, mapPage, coloured));
    items.push(itemOf(index, notes[index]));
    await shop.pause();
  }
  const longestPart = wording.say('part', { part: 888, parts: 888, row: 88, column: 88 });
  const partNote = press.heightOf(longestPart, Math.min(room.width, room.height), noteStyle);

  // The parts of a large puzzle are all cut from one artwork.
  let latest: { index: number; artwork: Artwork } | undefined;
  const printPlaced = (placement: Placement): void => {
    const { index, slot, cell, drop, part } = placement;
    printHeading(shop, puzzles[index], placement);
    press.rule({ ...slot, y: slot.y + ruled });
    let y = slot.y + ruled + NOTE_GAP;
    y += press.text(notes[index], { ...slot, y }, noteStyle);
    if (latest?.index !== index) latest = { index, artwork: artworkOf(puzzles[index], undefined, cue) };
    const { artwork } = latest;
    const [left, top] = [slot.x + (slot.width - (part ?? artwork).width * cell) / 2, slot.y + drop];
    if (part === undefined) press.draw(artwork, left, top, cell);
    else press.text(partText(shop, part), { ...slot, y }, noteStyle);
    for (const row of part?.rows ?? []) {
      for (const column of part?.columns ?? []) {
        const window = { x: column.start, y: row.start, width: column.length, height: row.length };
        press.draw(cropArtwork(artwork, window), left + column.at * cell, top + row.at * cell, cell);
      }
    }
  };
  return paginate(items, { sheet, firstPage: mapPage + 1, partNote, sharedCell }).map(({ turned, placements }) => {
    if (placements.length === 0) return undefined;
    const [{ index, part }] = placements;
    if (part?.row === 0 && part.column === 0) run.onCut({ ...items[index], clued: part.clued });
    return {
      turned,
      note() {
        const [first, last] = [0, placements.length - 1].map((at) => run.solutionPage(puzzles[placements[at].index]));
        if (first === last) return wording.say('solutionsOnPage', { count: placements.length, page: first });
        return wording.say('solutionsOnPages', { first, last });
      },
      print: () => placements.forEach(printPlaced),
    };
  });
}

/** The least cell that holds a puzzle's widest number, in ems of that number. */
function cellInEms({ rows, columns, palette }: Numbered, { cue }: Shop): number {
  const longest = Math.max(...[...rows, ...columns].map((clue) => Math.max(0, ...clue)));
  const characters = String(longest).length + (palette && cue !== 'colour' ? 1 : 0);
  return Math.max(1 / (NUMBER_SIZE * MOST_ENLARGED), (characters * DIGIT_WIDTH) / WIDEST_LETTERED);
}

function printHeading({ press, wording }: Shop, puzzle: Numbered, { slot }: Placement): void {
  const number = String(puzzle.number);
  const date = puzzle.date === undefined || press.sheet.largePrint ? '' : wording.shortDate(puzzle.date);
  const indent = press.widthOf(number, NUMBER) + 2 * MILLIMETRE;
  const room = slot.width - indent - press.widthOf(date, DETAIL) - 4;
  const tier = wording.tierHeading(puzzle.tier);
  const details = listed([tier, sizeText(puzzle)]);
  // The smaller text shares the number's baseline.
  const y = slot.y + ASCENT * (typeSize(press.sheet, NUMBER.size) - typeSize(press.sheet, DETAIL.size));
  press.text(number, slot, NUMBER);
  press.text(press.widthOf(details, DETAIL) <= room ? details : tier, { x: slot.x + indent, y, width: room }, DETAIL);
  press.text(date, { x: slot.x + indent, y, width: slot.width - indent }, { ...DETAIL, align: 'right' });
}

/** What a player needs besides the clues. In large print the date has no room in the heading, so it comes here. */
function noteOf(puzzle: Numbered, shop: Shop, page: number, amongColours: boolean): string {
  const { wording, press } = shop;
  const { date, mosaic } = puzzle;
  const [[column, row] = [0, 0], ...others] = mosaic?.places ?? [];
  return listed([
    press.sheet.largePrint && date ? wording.shortDate(date) : '',
    mosaic &&
      wording.say(others.length > 0 ? 'repeatedTile' : 'tile', {
        count: others.length + 1,
        row: row + 1,
        column: column + 1,
        page,
      }),
    mosaic && amongColours ? tileColour(puzzle, shop) : '',
    ...(puzzle.palette === undefined ? [] : colourKey(puzzle, shop).map((entry) => entry.replaceAll(' ', '\u00a0'))),
  ]);
}

/** A tile of one colour has black clues, so its player must be told which pencil to copy it with. */
function tileColour({ palette, solution, reveal }: Numbered, { wording }: Shop): string {
  const filled = solution.join('').indexOf('#');
  const colour = palette === undefined && reveal?.palette[Number.parseInt(reveal.grid.join('')[filled], 16)];
  return colour ? wording.say('tileColour', { colour: wording.colour(colourName(colour)) }) : '';
}

/** Which pencil each letter stands for, and the background, which the blank grid does not show. */
function colourKey({ palette, background }: Hues, { wording, cue }: Shop): string[] {
  const hues = [...palette, background];
  const names = hues.map(colourName);
  const entries = (cue === 'colour' ? [] : palette).map((colour, index) => {
    const alike = byLightness(hues.filter((_, other) => names[other] === names[index]));
    const shade = colour === alike[0] ? 'darkerColourKey' : colour === alike.at(-1) ? 'lighterColourKey' : 'colourKey';
    return wording.say(alike.length > 1 ? shade : 'colourKey', {
      letter: letterOf(index + 1),
      colour: wording.colour(names[index]),
    });
  });
  const ground = colourName(background);
  return ground === 'white' ? entries : [...entries, wording.say('backgroundKey', { colour: wording.colour(ground) })];
}

function partText({ wording }: Shop, { row, column, across, down }: Part): string {
  const part = row * across + column + 1;
  return wording.say('part', { part, parts: across * down, row: row + 1, column: column + 1 });
}
