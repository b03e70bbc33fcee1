import { type Edition, sizeText } from '../published.js';
import { DATES } from '../wording.js';
import { type Chapter, type Shop, spanOf, titleOf } from './chapters.js';
import { type Block, bare, flow, heading, heightOfAll, paragraph, space } from './flow.js';
import { MILLIMETRE } from './paper.js';
import { FAINT, type Page, type Press } from './press.js';
import type { TextStyle } from './typesetter.js';

const INDENT = 8 * MILLIMETRE;
const BAR = { width: 18 * MILLIMETRE, height: 2.5 * MILLIMETRE };
const UNDER_BAR = 7.5 * MILLIMETRE;
/** The share of the page above a title. */
const SINKAGE = 0.17;
const DISPLAY = { short: 40, long: 26, longFrom: 41 };
/** Pages narrower than this have smaller titles. */
const FULL_WIDTH = 150 * MILLIMETRE;
const DETAIL: TextStyle = { size: 11, colour: FAINT };
const SMALL_PRINT: TextStyle = { size: 8.5, leading: 1.35 };
const ENTRY: TextStyle = { size: 11.5 };
const ENTRY_GAP = 9;

export interface Credit {
  readonly author?: string;
  readonly copyright?: string;
}

export function titleColumn({ room }: Press): { x: number; width: number } {
  return { x: INDENT, width: room.width - 2 * INDENT };
}

/** `foot` goes at the bottom of the page. */
export function titlePage(shop: Shop, edition: Edition, { author = '' }: Credit, foot: readonly Block[]): Page[] {
  const { press, wording } = shop;
  const { title, tiers, puzzles } = edition;
  const dates = puzzles.flatMap(({ date }) => date ?? []).sort();
  const ends = new Set([...dates.slice(0, 1), ...dates.slice(-1)]);
  const [first = '', last] = [...ends].map((date) => wording.date(date, DATES.long));
  const counts = tiers.map((tier) => {
    const count = puzzles.filter((puzzle) => puzzle.tier === tier).length;
    return wording.say('tierCount', { tier: wording.tierHeading(tier), count }).replaceAll(' ', '\u00a0');
  });
  const blocks = display(press, title, [
    [wording.say('subtitle', { count: puzzles.length }), { size: 16 * displayScale(press) }, 14],
    [last === undefined ? first : wording.say('dateSpan', { first, last }), DETAIL, 10],
    [counts.join(' · '), DETAIL, dates.length > 0 ? 4 : 10],
    [author, { size: 16, bold: true }, 36],
  ]);
  const spare = press.room.height - heightOfAll(blocks) - heightOfAll(foot);
  return bare(flow(press, foot.length === 0 ? blocks : [...blocks, space(Math.max(0, spare)), ...foot]));
}

export function copyrightPage({ press, wording }: Shop, { title, puzzles }: Edition, credit: Credit): Page[] {
  const { author, copyright = author && wording.say('copyrightOf', { author }) } = credit;
  const credited = puzzles.some((puzzle) => wording.credits(puzzle) !== '');
  const texts = [
    ...(copyright?.split(/[\r\n]+/) ?? []),
    wording.say('proven'),
    credited ? wording.say('creditedBeside') : '',
  ];
  const blocks = [
    ...paragraph(press, title, { ...SMALL_PRINT, bold: true }),
    ...texts.flatMap((text) => paragraph(press, text, SMALL_PRINT, { before: 7 })),
  ];
  const spare = press.room.height - heightOfAll(blocks);
  return bare(flow(press, spare > 0 ? [space(spare), ...blocks] : blocks));
}

export function chapterOpening({ press, wording }: Shop, chapter: Chapter, number: number): Page[] {
  const bySize = chapter.puzzles.toSorted(
    (a, b) => a.rows.length * a.columns.length - b.rows.length * b.columns.length,
  );
  const [smallest, largest] = [bySize[0], bySize[bySize.length - 1]].map(sizeText);
  const sizes =
    smallest === largest ? wording.say('oneSize', { size: smallest }) : wording.say('sizeSpan', { smallest, largest });
  const blocks = display(press, titleOf(chapter, wording), [
    [wording.say('chapter', { number }), { size: 16 * displayScale(press) }, 14],
    [spanOf(chapter, wording), DETAIL, 10],
    [sizes, DETAIL, 4],
  ]);
  return bare(flow(press, blocks));
}

export interface Entry {
  readonly title: string;
  readonly detail?: string;
  /** Asked for once every page has its number. */
  page(): number;
}

export function contents({ press, wording }: Shop, entries: readonly Entry[]): Page[] {
  const { width } = press.room;
  const detailStyle = { size: 9, colour: FAINT };
  const titleHeight = press.type.lineHeight(ENTRY);
  const blocks = entries.map(({ title, detail = '', page }): Block => {
    const height = titleHeight + press.heightOf(detail, width, detailStyle) + ENTRY_GAP;
    return {
      height,
      before: ENTRY_GAP,
      print(y) {
        const number = String(page());
        press.text(
          title,
          { x: 0, y, width: width - press.widthOf(number, ENTRY) - ENTRY_GAP },
          { ...ENTRY, bold: true },
        );
        press.text(number, { x: 0, y, width }, { ...ENTRY, align: 'right' });
        press.text(detail, { x: 0, y: y + titleHeight + 1, width }, detailStyle);
        press.rule({ x: 0, y: y + height, width });
      },
    };
  });
  return flow(press, blocks, heading(press, wording.say('contents')));
}

function displayScale({ room }: Press): number {
  return Math.min(1, room.width / FULL_WIDTH);
}

/** A large title under a bar, with lines of text under it. */
function display(press: Press, title: string, lines: readonly [string, TextStyle, before: number][]): Block[] {
  const column = titleColumn(press);
  const size = DISPLAY[title.length < DISPLAY.longFrom ? 'short' : 'long'] * displayScale(press);
  const blocks = [
    { height: BAR.height + UNDER_BAR, print: (y: number) => press.bar({ x: column.x, y, ...BAR }) },
    ...paragraph(press, title, { size, bold: true }, column),
    ...lines.flatMap(([text, style, before]) => paragraph(press, text, style, { ...column, before })),
  ];
  const { height } = press.room;
  return [space(Math.max(0, Math.min(height * SINKAGE, height - heightOfAll(blocks)))), ...blocks];
}
