import { type Clue, cluesOf } from '../core/puzzle/clues.js';
import { inStandardForm } from '../core/puzzle/design.js';
import { LEAST_COLOUR_DISTANCE, letterOf, spreadApart, standardHues, WHITE } from '../core/puzzle/palette.js';
import { parsePicture, pictureOfSolution } from '../core/puzzle/picture.js';
import type { StatedPuzzle } from '../core/puzzle/puzzle.js';
import { colourDistance, colourNamed } from '../support/colour.js';
import { LIMITS } from '../support/limits.js';
import { FileFault, toClue } from './reading.js';

// An ink is a colour as some file names it. Every reader of a format with colours hands its inks over to be lettered.

/** The ink of a run that names none. */
export const PLAIN_INK = '';
export const BLACK = '#000000';

export interface InkedClue {
  readonly runs: Clue;
  /** One a run. Left out where all are plain. */
  readonly inks?: readonly string[];
}

export interface InkedPicture {
  /** In the file's own characters, one a cell. */
  readonly rows: readonly string[];
  /** Undefined for the background. */
  inkOf(character: string): string | undefined;
}

/** It has clues, a picture or both. */
export interface InkedPuzzle {
  readonly line: number;
  readonly rows?: readonly InkedClue[];
  readonly columns?: readonly InkedClue[];
  readonly picture?: InkedPicture;
  /** Undefined where the file leaves the choice to its reader. */
  hueOf(ink: string): string | undefined;
  readonly background?: string;
}

export function inkedClue(runs: readonly number[], inks: readonly string[], line: number): InkedClue {
  const clue = toClue(runs, line);
  return clue.length === 0 || inks.every((ink) => ink === PLAIN_INK) ? { runs: clue } : { runs: clue, inks };
}

/** The inks that some clues use, in the order in which they first appear. */
export function inksIn(clues: readonly InkedClue[]): Set<string> {
  const used = new Set<string>();
  for (const { runs, inks } of clues) {
    if (inks !== undefined) for (const ink of inks) used.add(ink);
    else if (runs.length > 0) used.add(PLAIN_INK);
  }
  return used;
}

/** The puzzle as packs letter it. One ink, whatever its hue, makes a black-and-white puzzle. */
export function lettered({ line, rows, columns, picture, hueOf, background = WHITE }: InkedPuzzle): StatedPuzzle {
  const drawn = new Map([...new Set(picture?.rows.join(''))].map((mark) => [mark, picture?.inkOf(mark)]));
  const inks = [...new Set([...inksIn(rows ?? []), ...inksIn(columns ?? []), ...drawn.values()])].filter(
    (ink) => ink !== undefined,
  );
  if (inks.length > LIMITS.coloursRead) {
    throw new FileFault(line, `the puzzle has ${inks.length} colours, past the limit of ${LIMITS.coloursRead}`);
  }
  const coloured = inks.length > 1;
  const markOf = (ink?: string): string => (ink === undefined ? '.' : coloured ? letterOf(inks.indexOf(ink) + 1) : '#');
  const marks = new Map([...drawn].map(([character, ink]) => [character, markOf(ink)]));
  const solution = picture?.rows.map((row) => {
    let marked = '';
    for (const character of row) marked += marks.get(character);
    return marked;
  });
  const lengths = rows && columns && { rows: rows.map(({ runs }) => runs), columns: columns.map(({ runs }) => runs) };
  if (!coloured) return { ...(lengths ?? cluesOf(parsePicture(solution ?? []))), ...(solution && { solution }) };

  const hues = { palette: completePalette(inks.map(hueOf), background), background };
  const lettersOf = (clue: InkedClue): string =>
    clue.runs.map((_, at) => markOf(clue.inks?.[at] ?? PLAIN_INK)).join('');
  const clues = lengths
    ? { ...hues, ...lengths, rowColors: rows.map(lettersOf), columnColors: columns.map(lettersOf) }
    : cluesOf(pictureOfSolution(solution ?? [], hues));
  return inStandardForm(clues, solution);
}

/** Gives each ink without a hue one that stands apart from the others. */
function completePalette(stated: readonly (string | undefined)[], background: string): string[] {
  const given = stated.filter((hue) => hue !== undefined);
  if (given.length === stated.length) return given;
  const taken = [background, ...given];
  const isNear = (hue: string): boolean => taken.some((other) => colourDistance(hue, other) < LEAST_COLOUR_DISTANCE);
  const spare = standardHues(stated.length).palette.toSorted((a, b) => Number(isNear(a)) - Number(isNear(b)));
  const chosen = spreadApart([...taken, ...spare.slice(0, stated.length - given.length)]).slice(taken.length);
  let next = 0;
  return stated.map((hue) => hue ?? chosen[next++]);
}

/** Reads three or six hex digits, with or without `#`, or a colour's name in CSS. */
export function parseHue(text: string): string | undefined {
  const word = text.trim().toLowerCase();
  const digits = /^#?((?:[\da-f]{3}){1,2})$/.exec(word)?.[1];
  if (digits !== undefined) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return colourNamed(word);
}
