import type { Size } from '../../core/puzzle/size.js';
import type { Edition } from '../published.js';
import { chaptersOf, type Numbered, type Shop, spanOf, titleOf } from './chapters.js';
import { bookmarked, flow, heading, space } from './flow.js';
import { type Credit, chapterOpening, contents, copyrightPage, type Entry, titlePage } from './front-matter.js';
import { fitsUnderTitle, instructions, shortLesson } from './instructions.js';
import { type ExtraFont, Lettering } from './lettering.js';
import { mosaicMap } from './mosaic.js';
import { MILLIMETRE } from './paper.js';
import { type Page, Press } from './press.js';
import { puzzlePages } from './puzzle-pages.js';
import { FEWEST_BOUND_PAGES, gutterFor } from './sheet.js';
import { solutionPages } from './solutions.js';
import { bindingWarnings, type Cut, cutWarnings } from './warnings.js';

export interface BookDesign extends Credit {
  readonly paper: Size;
  /** For binding: mirrored margins, front matter, chapters that open on the right, and whole leaves. */
  readonly interior: boolean;
  readonly byTier: boolean;
  readonly largePrint: boolean;
  /** In millimetres. A puzzle that would have smaller cells is spread over several pages. */
  readonly smallestCell: number;
}

export interface BookOptions extends BookDesign, Omit<Shop, 'press'> {
  /** Print the solutions in their reveals' colours. */
  readonly reveal: boolean;
  readonly font?: ExtraFont;
  /** Takes the file's bytes, a stretch at a time. */
  readonly write: (bytes: Uint8Array) => void;
  readonly onPage?: (done: number, total: number) => void;
}

export interface BookSummary {
  readonly pages: number;
  readonly warnings: readonly string[];
}

const BLANK: Page = { bare: true, print() {} };
const NOTE_LINES = 9 * MILLIMETRE;

/** Prints a title page and the rules, the puzzles, and then their solutions. */
export async function printBook(edition: Edition, options: BookOptions): Promise<BookSummary> {
  const { paper, interior, largePrint, author, wording, cue, pause } = options;
  const lettering = new Lettering(options.font);
  const imprint = { title: edition.title, author, language: wording.language, neutral: interior || cue === 'black' };
  const sheet = { paper, largePrint, gutter: interior ? gutterFor(0) : undefined };
  const press = new Press(imprint, sheet, lettering, options.write);
  const shop = { press, wording, cue, pause };
  let { pages, cuts } = await layOut(shop, edition, options);
  // A thicker book needs a wider gutter, which may make it thicker again.
  while (gutterFor(pages.length) > (press.sheet.gutter ?? Number.POSITIVE_INFINITY)) {
    press.sheet = { ...sheet, gutter: gutterFor(pages.length) };
    ({ pages, cuts } = await layOut(shop, edition, options));
  }
  const warnings = [
    ...cutWarnings(cuts, edition.puzzles.length, press.sheet),
    ...(interior ? bindingWarnings(pages.length, paper) : []),
  ];
  while (interior && (pages.length < FEWEST_BOUND_PAGES || pages.length % 2 === 1)) pages.push(notesPage(shop));
  for (const page of pages) {
    press.printPage(page);
    options.onPage?.(press.pages, pages.length);
    await pause();
  }
  await press.end();
  return { pages: press.pages, warnings: [...lettering.warnings, ...warnings] };
}

async function layOut(shop: Shop, edition: Edition, options: BookOptions): Promise<{ pages: Page[]; cuts: Cut[] }> {
  const { press, wording } = shop;
  const { interior, byTier, reveal } = options;
  const chapters = chaptersOf(edition, byTier);
  const coloured = edition.puzzles.some(({ palette }) => palette !== undefined);
  const lessonUnderTitle = !interior && !coloured && fitsUnderTitle(press);
  const sections = [
    ...(lessonUnderTitle ? [] : [{ title: wording.say('howToPlay') }]),
    ...chapters.map((chapter) => ({ title: titleOf(chapter, wording), detail: spanOf(chapter, wording) })),
    { title: wording.say('solutions') },
  ];
  const starts: number[] = [];
  const pages: Page[] = [];
  const cuts: Cut[] = [];
  const add = (more: readonly Page[]): void => {
    for (const page of more) pages.push(page);
  };
  const turnToRight = (): void => add(interior && pages.length % 2 === 1 ? [BLANK] : []);
  const addSection = (section: readonly Page[]): void => {
    starts.push(pages.length + 1);
    add(bookmarked(sections[starts.length - 1].title, section));
  };

  add(titlePage(shop, edition, options, lessonUnderTitle ? shortLesson(shop) : []));
  if (interior || options.copyright !== undefined) add(copyrightPage(shop, edition, options));
  if (interior) {
    turnToRight();
    const entries = sections.map((section, index): Entry => ({ ...section, page: () => starts[index] }));
    add(bookmarked(wording.say('contents'), contents(shop, entries)));
  }
  if (!lessonUnderTitle) addSection(instructions(shop, coloured));

  const solutions = await solutionPages(shop, chapters, reveal);
  const solutionPage = ({ number }: Numbered): number => starts[starts.length - 1] + solutions.places[number - 1];
  for (const [index, chapter] of chapters.entries()) {
    const { puzzles, tier, mosaic } = chapter;
    turnToRight();
    const opening = mosaic ? mosaicMap(shop, chapter) : tier ? chapterOpening(shop, chapter, index + 1) : [];
    const mapPage = pages.length + opening.length;
    const run = { puzzles, mapPage, smallestCell: options.smallestCell * MILLIMETRE };
    const body = await puzzlePages(shop, { ...run, solutionPage, onCut: (cut) => cuts.push(cut) });
    addSection([...opening, ...body.map((page) => page ?? notesPage(shop))]);
  }
  turnToRight();
  addSection(solutions.pages);
  return { pages, cuts };
}

function notesPage({ press, wording }: Shop): Page {
  const head = heading(press, wording.say('notes'));
  const { width, height } = press.room;
  const line = { ...space(NOTE_LINES), print: (y: number) => press.rule({ x: 0, y: y + NOTE_LINES, width }) };
  return flow(press, Array(Math.floor((height - head.height) / NOTE_LINES)).fill(line), head)[0];
}
