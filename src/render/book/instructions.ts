import { cluesOf } from '../../core/puzzle/clues.js';
import { pictureOfSolution } from '../../core/puzzle/picture.js';
import { type Artwork, artworkOf, type Box } from '../artwork.js';
import { HEART_CLUES, HEART_SOLUTION, LESSON } from '../heart.js';
import { COLOURS } from '../inks.js';
import type { MessageKey } from '../wording.js';
import type { Shop } from './chapters.js';
import { type Block, flow, heading, heightOfAll, paragraph } from './flow.js';
import { titleColumn } from './front-matter.js';
import { MILLIMETRE } from './paper.js';
import { FAINT, type Page, type Press } from './press.js';
import type { TextStyle } from './typesetter.js';

const SHORT_LESSON = { cell: 6 * MILLIMETRE, height: 78 * MILLIMETRE, gap: 9 * MILLIMETRE };
/** The least print area that holds a title and the short lesson. */
const ROOM_FOR_BOTH = { width: 175 * MILLIMETRE, height: 230 * MILLIMETRE };

/** In a grid, `?` is a cell not yet marked. */
const EXAMPLE: readonly (readonly [MessageKey, grid: readonly string[]])[] = [
  ['exampleFull', ['?????', '#####', '#####', '?????', '?????']],
  ['exampleCross', ['.???.', '#####', '#####', '.???.', '.???.']],
  ['exampleFit', ['.#.#.', '#####', '#####', '.###.', '.???.']],
  ['exampleEnd', HEART_SOLUTION],
];
const RULES = ['ruleRuns', 'ruleOrder', 'ruleGaps'] as const;
/** Runs of one colour apart, and runs of two colours touching. */
const COLOUR_EXAMPLE = ['aa.aa', 'aabbb'];
const COLOUR_HUES = { palette: ['#c62828', '#fdd835'], background: COLOURS.paper };

/** The text and the figures grow with the page between these sizes, and are as large as lets them fit on it. */
const BODY_SIZES = [13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9];
/** Where no size fits on one page. Large print enlarges its size afterwards. */
const BODY_OVER_PAGES = { usual: 11, largePrint: 9 };
const CELL_IN_EMS = 1.05;

export function fitsUnderTitle({ room, sheet }: Press): boolean {
  return !sheet.largePrint && room.width >= ROOM_FOR_BOTH.width && room.height >= ROOM_FOR_BOTH.height;
}

/** The rules in three steps, for the foot of the title page. */
export function shortLesson({ press, wording }: Shop): Block[] {
  const { cell, height, gap } = SHORT_LESSON;
  const column = titleColumn(press);
  const title = heading(press, wording.say('howToPlay'), column);
  const width = (column.width - gap * (LESSON.length - 1)) / LESSON.length;
  const print = (y: number): void => {
    for (const [step, { grid, says }] of LESSON.entries()) {
      const x = column.x + step * (width + gap);
      const artwork = heartAt(grid, step < LESSON.length - 1);
      press.draw(artwork, x, y, cell);
      press.text(wording.say(says), { x, y: y + artwork.height * cell + 12, width }, { size: 9.5, lines: 7 });
    }
  };
  return [title, { height: height - title.height, print }];
}

/** The rules, a worked example and advice: on one page where they fit, and otherwise at a size that reads well. */
export function instructions(shop: Shop, coloured: boolean): Page[] {
  const { press } = shop;
  const fitting = BODY_SIZES.find((size) => heightOfAll(blocksAt(size, shop, coloured)) <= press.room.height);
  return flow(
    press,
    blocksAt(fitting ?? BODY_OVER_PAGES[press.sheet.largePrint ? 'largePrint' : 'usual'], shop, coloured),
  );
}

function blocksAt(size: number, { press, wording, cue }: Shop, coloured: boolean): Block[] {
  const body = { size, leading: 1.3 };
  const em = press.type.lineHeight({ size, leading: 1 });
  const text = (key: MessageKey, x = 0): Block[] => paragraph(press, wording.say(key), body, { before: 0.4 * em, x });
  const subheading = (key: MessageKey): Block[] =>
    paragraph(press, wording.say(key), { ...body, bold: true }, { before: em }).map((line) => ({
      ...line,
      keep: true,
    }));
  const rule = (key: MessageKey): Block[] => {
    const [first, ...rest] = text(key, em);
    const print = (y: number): void => {
      press.text('•', { x: 0, y, width: em }, body);
      first.print(y);
    };
    return [{ ...first, print }, ...rest];
  };
  const colourRule = (): Block[] => {
    const clues = cluesOf(pictureOfSolution(COLOUR_EXAMPLE, COLOUR_HUES));
    const figure = artworkOf(clues, { solution: COLOUR_EXAMPLE }, cue);
    const words = wording.say(cue === 'colour' ? 'colourRule' : 'letterRule');
    return [...subheading('colourPuzzles'), ...illustrated(press, figure, words, body, em)];
  };
  return [
    heading(press, wording.say('howToPlay')),
    ...paragraph(press, wording.say('aim'), body),
    ...RULES.flatMap(rule),
    ...subheading('example'),
    ...EXAMPLE.flatMap(([key, grid], step) => {
      const words = wording.say('numberedTitle', { number: step + 1, title: wording.say(key) });
      return illustrated(press, heartAt(grid, true), words, body, em);
    }),
    ...subheading('stuck'),
    ...text('stuckAdvice'),
    ...(coloured ? colourRule() : []),
  ];
}

/** A figure with its text beside it, or under it where that would leave too narrow a column. */
function illustrated(press: Press, figure: Artwork, text: string, style: TextStyle, em: number): Block[] {
  const cell = em * CELL_IN_EMS;
  const [before, height] = [0.6 * em, figure.height * cell];
  const draw = (y: number): void => press.draw(figure, 0, y, cell);
  const lines = paragraph(press, text, style, { x: figure.width * cell + 1.5 * em });
  const textHeight = heightOfAll(lines);
  if (textHeight > Math.max(height, press.room.height / 3) || lines.length === 0) {
    return [{ height, before, keep: true, print: draw }, ...paragraph(press, text, style, { before })];
  }
  const whole = Math.max(height, textHeight);
  const print = (y: number): void => {
    draw(y);
    for (const [index, line] of lines.entries()) line.print(y + (whole - textHeight) / 2 + index * line.height);
  };
  return [{ height: whole, before, print }];
}

function heartAt(grid: readonly string[], crossed: boolean): Artwork {
  const artwork = artworkOf(HEART_CLUES, { solution: grid });
  const [left, top] = [artwork.width - grid[0].length, artwork.height - grid.length];
  const boxes = (crossed ? grid : []).flatMap((row, y) =>
    [...row.matchAll(/\./g)].flatMap(({ index: x }): Box[] => [
      { x: left + x + 0.3, y: top + y + 0.3, width: 0.4, height: 0.4 },
      { x: left + x + 0.7, y: top + y + 0.3, width: -0.4, height: 0.4 },
    ]),
  );
  return { ...artwork, layers: [...artwork.layers, { colour: FAINT, thickness: 0.06, boxes }] };
}
