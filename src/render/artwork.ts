import type { Clues } from '../core/puzzle/clues.js';
import { designOf } from '../core/puzzle/design.js';
import { colourAt } from '../core/puzzle/palette.js';
import type { Reveal } from '../core/puzzle/puzzle.js';
import type { Size } from '../core/puzzle/size.js';
import { textColourOn } from '../support/colour.js';
import { groupBy } from '../support/group-by.js';
import { COLOURS, type Cue, isPale, type Tone, toneOf } from './inks.js';
import { isHeavyLine, layoutOf, type PlacedNumber, placeNumbers } from './layout.js';

export const THIN_LINE = 0.035;
export const HEAVY_LINE = 0.08;
/** The paper that shows between two numbers' patches of colour. */
const PATCH_GAP = 0.06;
const CELL_LETTER = 0.8;
/** A picture's longer side, in thicknesses of its frame. */
const FRAMES_A_SIDE = 250;

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Boxes of one colour. With a `thickness` they are lines, each a box with no width or no height. */
export interface Layer {
  readonly colour: string;
  readonly thickness?: number;
  readonly boxes: readonly Box[];
}

/** A clue's number or a cell's letter, by its centre. */
export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: string;
}

/** What to put on a surface, in cells. SVG, PNG and PDF each only have to paint it. */
export interface Artwork extends Size {
  /** From back to front. */
  readonly layers: readonly Layer[];
  readonly labels: readonly Label[];
}

/** The picture. A reveal's colours take the place of the puzzle's own. */
export interface Answer extends Pick<Clues, 'palette' | 'background'> {
  readonly solution: readonly string[];
  readonly reveal?: Reveal;
}

type Marks = Pick<Artwork, 'layers' | 'labels'>;

/** The grid and its clues: blank, or with an answer in it. A reveal is a picture, so no lines cross it. */
export function artworkOf(clues: Clues, answer?: Answer, cue: Cue = 'colour'): Artwork {
  const { palette, background } = designOf(clues);
  const layout = layoutOf(clues, cue !== 'colour');
  const { left, top, width, height } = layout;
  const grid = { x: left, y: top, width: clues.columns.length, height: clues.rows.length };
  const numbers = placeNumbers(clues, layout, cue !== 'colour');
  const margins = palette && cue !== 'black' ? onPatches(numbers, palette, cue === 'letters') : onBands(numbers, grid);
  const cells = answer && cellsOf({ ...answer, palette, background }, grid, cue);
  const lines = answer?.reveal === undefined ? gridLines(grid) : [frame(grid, COLOURS.ink, HEAVY_LINE)];
  const layers = [...margins.layers, ...(cells?.layers ?? []), ...lines];
  return { width, height, layers, labels: [...margins.labels, ...(cells?.labels ?? [])] };
}

/** The picture alone, in a light frame. */
export function drawAnswer(answer: Answer, cue: Cue = 'colour'): Artwork {
  const size = { width: answer.solution[0].length, height: answer.solution.length };
  const grid = { x: 0, y: 0, ...size };
  const hairline = Math.max(size.width, size.height) / FRAMES_A_SIDE;
  const { layers, labels } = cellsOf(answer, grid, cue);
  return { ...size, layers: [...layers, frame(grid, COLOURS.line, hairline)], labels };
}

function onBands(numbers: readonly PlacedNumber[], { x: left, y: top, width, height }: Box): Marks {
  const bands: Box[] = [];
  for (let x = 0; x < width; x += 2) bands.push({ x: left + x, y: 0, width: 1, height: top });
  for (let y = 0; y < height; y += 2) bands.push({ x: 0, y: top + y, width: left, height: 1 });
  const labels = numbers.map((number) => ({ ...number, text: number.value + number.letter, colour: COLOURS.ink }));
  return { layers: [{ colour: COLOURS.band, boxes: bands }], labels };
}

function onPatches(numbers: readonly PlacedNumber[], palette: readonly string[], lettered: boolean): Marks {
  const layers: Layer[] = [];
  const labels: Label[] = [];
  for (const [letter, alike] of groupBy(numbers, (number) => number.letter)) {
    const patch = letter === '' ? undefined : palette[colourAt(letter) - 1];
    const colour = patch === undefined ? COLOURS.ink : textColourOn(patch);
    for (const { value, x, y, size } of alike)
      labels.push({ text: value + (lettered ? letter : ''), x, y, size, colour });
    if (patch === undefined) continue;
    const boxes = alike.map(({ x, y, slot }) => {
      const [width, height] = [slot.width - PATCH_GAP, slot.height - PATCH_GAP];
      return { x: x - width / 2, y: y - height / 2, width, height };
    });
    layers.push({ colour: patch, boxes });
    if (isPale(patch)) layers.push({ colour: COLOURS.line, thickness: THIN_LINE, boxes: boxes.flatMap(sidesOf) });
  }
  return { layers, labels };
}

function cellsOf(answer: Answer, grid: Box, cue: Cue): Marks {
  const { solution, palette, background = COLOURS.paper, reveal } = answer;
  if (palette === undefined || reveal !== undefined) return { layers: cellLayers(answer, grid), labels: [] };
  const tone = toneOf([background, ...palette], cue);
  const inks = palette.map((colour) => textColourOn(tone(colour)));
  const labels = (cue === 'colour' ? [] : solution).flatMap((row, y) =>
    [...row.matchAll(/[a-z]/g)].map(({ 0: text, index: x }) => {
      return { text, x: grid.x + x + 0.5, y: grid.y + y + 0.5, size: CELL_LETTER, colour: inks[colourAt(text) - 1] };
    }),
  );
  return { layers: cellLayers(answer, grid, tone), labels };
}

export function cellLayers(answer: Answer, grid: Box, tone: Tone = (colour) => colour): Layer[] {
  const { solution, palette, background = COLOURS.paper, reveal } = answer;
  const boxesOf = (rows: readonly string[], mark: string): Box[] => {
    const runs = new RegExp(`${mark}+`, 'g');
    return rows.flatMap((row, y) =>
      [...row.matchAll(runs)].map((run) => ({ x: grid.x + run.index, y: grid.y + y, width: run[0].length, height: 1 })),
    );
  };
  // Each colour also lies under all later ones, so that no paper shows in the seams between them.
  const layersOf = (hues: readonly string[], rows: readonly string[], marks: string): Layer[] =>
    hues.map((hue, index) => ({ colour: tone(hue), boxes: boxesOf(rows, `[${marks.slice(index)}]`) }));
  if (reveal !== undefined) return layersOf(reveal.palette, reveal.grid, '0123456789abcdef');
  if (palette === undefined) return [{ colour: COLOURS.ink, boxes: boxesOf(solution, '#') }];
  const inks = layersOf(palette, solution, 'abcdefghijklmnopqrstuvwxyz');
  return [{ colour: tone(background), boxes: [grid] }, ...inks];
}

function gridLines({ x, y, width, height }: Box): Layer[] {
  const thin: Box[] = [];
  const heavy: Box[] = [];
  for (let at = 0; at <= width; at++) (isHeavyLine(at, width) ? heavy : thin).push({ x: x + at, y, width: 0, height });
  for (let at = 0; at <= height; at++)
    (isHeavyLine(at, height) ? heavy : thin).push({ x, y: y + at, width, height: 0 });
  return [
    { colour: COLOURS.line, thickness: THIN_LINE, boxes: thin },
    { colour: COLOURS.ink, thickness: HEAVY_LINE, boxes: heavy },
  ];
}

export function frame(box: Box, colour: string, thickness: number): Layer {
  return { colour, thickness, boxes: sidesOf(box) };
}

export function sidesOf(box: Box): Box[] {
  const { x, y, width, height } = box;
  const sides = [x, x + width].map((at) => ({ ...box, x: at, width: 0 }));
  const ends = [y, y + height].map((at) => ({ ...box, y: at, height: 0 }));
  return [...sides, ...ends];
}

/** The part of an artwork inside a window. A label is never cut: it goes to the window that holds its centre. */
export function cropArtwork({ layers, labels }: Artwork, window: Box): Artwork {
  const { x: left, y: top, width, height } = window;
  const slack = 1e-6;
  const crop = (box: Box): Box[] => {
    const x = Math.max(box.x - left, 0);
    const y = Math.max(box.y - top, 0);
    const across = Math.min(box.x - left + box.width, width) - x;
    const down = Math.min(box.y - top + box.height, height) - y;
    const remains = (length: number, whole: number): boolean => length > (whole === 0 ? -slack : slack);
    if (!remains(across, box.width) || !remains(down, box.height)) return [];
    return [{ x, y, width: Math.max(across, 0), height: Math.max(down, 0) }];
  };
  return {
    width,
    height,
    layers: layers.map((layer) => ({ ...layer, boxes: layer.boxes.flatMap(crop) })),
    labels: labels
      .filter(({ x, y }) => x >= left && x < left + width && y >= top && y < top + height)
      .map((label) => ({ ...label, x: label.x - left, y: label.y - top })),
  };
}
