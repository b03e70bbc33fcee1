import type { Size } from '../../core/puzzle/size.js';
import { groupBy } from '../../support/group-by.js';
import { listed } from '../../support/language/phrasebook.js';
import { type Answer, type Artwork, type Box, cellLayers, frame, HEAVY_LINE, sidesOf, THIN_LINE } from '../artwork.js';
import { COLOURS, type Cue, toneOf } from '../inks.js';
import { DIGIT_WIDTH } from '../layout.js';
import { type Chapter, type Numbered, type Shop, spanOf, titleOf } from './chapters.js';
import { flow, heading, heightOfAll, paragraph } from './flow.js';
import { MILLIMETRE } from './paper.js';
import type { Page } from './press.js';

/** Cells smaller than this are too small to copy a tile into, so the map shows only its tiles. */
const SMALLEST_RULED = 1.2 * MILLIMETRE;
const LARGEST_CELL = 6 * MILLIMETRE;
const LARGEST_NUMBER = 30;
/** The most of a tile that its number takes. */
const NUMBER_SHARE = { width: 0.8, height: 0.7 };
const NUMBER_COLOUR = '#555555';
const GAP = 16;

interface Tile extends Box {
  readonly puzzle: Numbered;
}

/** The whole picture's size in cells, and each tile at each of its places. */
function assembled({ puzzles }: Chapter): Size & { readonly tiles: readonly Tile[] } {
  const [width, height] = [puzzles[0].columns.length, puzzles[0].rows.length];
  const { columns = 1, rows = 1 } = puzzles[0].mosaic ?? {};
  const tiles = puzzles.flatMap((puzzle) =>
    (puzzle.mosaic?.places ?? [])
      .filter(([column, row]) => column < columns && row < rows)
      .map(([column, row]) => ({ puzzle, x: column * width, y: row * height, width, height })),
  );
  return { width: columns * width, height: rows * height, tiles };
}

/** Opens a mosaic's chapter: an empty grid of the whole picture, with each puzzle's number in its tiles. */
export function mosaicMap({ press, wording }: Shop, chapter: Chapter): Page[] {
  const { room } = press;
  const { width, height, tiles } = assembled(chapter);
  const text = [
    heading(press, listed([titleOf(chapter, wording), spanOf(chapter, wording)])),
    ...paragraph(press, wording.say('mosaicIntro'), { size: 10.5, leading: 1.3 }),
  ];
  const left = room.height - heightOfAll(text) - GAP;
  const cell = Math.min(LARGEST_CELL, room.width / width, (left < room.height / 3 ? room.height : left) / height);
  const print = (y: number): void => {
    const ruled = (count: number): number[] => (cell < SMALLEST_RULED ? [] : [...Array(count).keys()]);
    const lines = [
      ...ruled(width).map((x) => ({ x, y: 0, width: 0, height })),
      ...ruled(height).map((at) => ({ x: 0, y: at, width, height: 0 })),
    ];
    const heavy = Math.min(1 / cell, HEAVY_LINE * 4);
    const layers = [
      { colour: COLOURS.line, thickness: THIN_LINE, boxes: lines },
      { colour: COLOURS.ink, thickness: heavy, boxes: [{ x: 0, y: 0, width, height }, ...tiles].flatMap(sidesOf) },
    ];
    const labels = tiles.map((tile) => {
      const text = String(tile.puzzle.number);
      const size = Math.min(
        LARGEST_NUMBER / cell,
        tile.height * NUMBER_SHARE.height,
        (tile.width * NUMBER_SHARE.width) / (text.length * DIGIT_WIDTH),
      );
      return { text, x: tile.x + tile.width / 2, y: tile.y + tile.height / 2, size, colour: NUMBER_COLOUR };
    });
    press.draw({ width, height, layers, labels }, (room.width - width * cell) / 2, y, cell);
  };
  return flow(press, [...text, { height: height * cell, before: GAP, print }]);
}

/** The tiles joined into their picture. */
export function wholeMosaic(chapter: Chapter, reveal: boolean, cue: Cue): Artwork {
  const { width, height, tiles } = assembled(chapter);
  const whole = { x: 0, y: 0, width, height };
  const ground = chapter.puzzles.find(({ palette }) => palette !== undefined)?.background;
  // A tile of one colour is stored in black and white, so only its reveal knows which colour that is.
  const answerOf = (puzzle: Numbered): Answer =>
    reveal || ground !== undefined ? puzzle : { ...puzzle, reveal: undefined };
  const hues = chapter.puzzles.map(answerOf).flatMap((answer) => answer.reveal?.palette ?? answer.palette ?? []);
  const tone = toneOf([ground ?? COLOURS.paper, ...hues], cue);
  const stacked = tiles.flatMap((tile) => [...cellLayers(answerOf(tile.puzzle), tile, tone).entries()]);
  stacked.sort(([one], [other]) => one - other);
  // Painted tile by tile, the ground would show in their seams.
  const joined = [...groupBy(stacked, ([depth, { colour }]) => depth + colour).values()].map((alike) => ({
    colour: alike[0][1].colour,
    boxes: alike.flatMap(([, { boxes }]) => boxes),
  }));
  const layers = [
    { colour: tone(ground ?? COLOURS.paper), boxes: [whole] },
    ...joined,
    frame(whole, COLOURS.line, Math.max(width, height) / 1000),
  ];
  return { width, height, layers, labels: [] };
}
