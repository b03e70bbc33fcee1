import { isColoured } from '../../core/puzzle/clues.js';
import { letterOf } from '../../core/puzzle/palette.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { validateClues } from '../../core/puzzle/validate-clues.js';
import { messageOf, NonoforgeError, quote } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { checkFormat, validate } from '../../support/validate.js';
import { grouped } from '../../support/words.js';
import { PACK_FORMAT, PACK_VERSIONS, type Pack, type PackHeader, type PackVersion, tooManyPuzzles } from './format.js';
import { colourSchema, headerSchema, monoSchema } from './schema.js';

/** Characters before a fault that are searched for the name of its field. */
const FIELD_WITHIN = 20_000;
const NEWEST = PACK_VERSIONS.colour;

/** Checks the shape of a parsed pack, and returns it as it is. It does not solve the puzzles. */
export function validatePack(value: unknown, name = 'the pack'): Pack {
  const { version } = headerOf(value, name);
  const pack = value as Pack;
  if (pack.puzzles.length > LIMITS.puzzlesInPack) throw tooManyPuzzles(`${name}:`);
  return { ...pack, puzzles: pack.puzzles.map((puzzle, index) => validatePuzzle(puzzle, name, index, version)) };
}

export function checkVersion(value: unknown, name: string): void {
  checkFormat(value, name, { noun: 'pack', format: PACK_FORMAT, version: NEWEST });
}

/** Checks everything in a pack but the puzzles themselves, and returns it without them. */
export function headerOf(value: unknown, name: string): PackHeader {
  checkVersion(value, name);
  validate(headerSchema, value, name);
  const { puzzles, ...header } = value as PackHeader;
  if (!Array.isArray(puzzles)) throw new NonoforgeError(`${name}: puzzles: expected a list of puzzles`);
  return header;
}

/** The puzzle whose JSON starts with `text`, and the last field that the text names. `index` counts from 0. */
export function placeReached(index: number, text: string): string {
  const id = /"id"\s*:\s*"(\w{1,64})"/.exec(text)?.[1];
  const field = [...text.slice(-FIELD_WITHIN).matchAll(/"(\w{1,64})"\s*:/g)].at(-1)?.[1];
  return `${puzzleName(index, { id })}${field ? ` at ${quote(field)}` : ''}`;
}

/** Parses and checks the JSON of a pack's puzzle. `index` counts from 0. */
export function parsePuzzle(json: string, name: string, index: number, version: PackVersion = NEWEST): Puzzle {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    const sound = json.slice(0, Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? 0));
    // The message quotes the text, with its line breaks.
    const cause = messageOf(error).replace(/\s+/g, ' ');
    throw new NonoforgeError(`${name}: ${placeReached(index, sound)}: not valid JSON: ${cause}`);
  }
  return validatePuzzle(value, name, index, version);
}

function validatePuzzle(value: unknown, name: string, index: number, version: PackVersion): Puzzle {
  const coloured = isColoured(Object(value));
  const schema = coloured ? colourSchema : monoSchema;
  // The value itself is returned, not the parser's copy, so that its fields keep their order.
  const puzzle = value as Puzzle;
  const sound = schema.safeParse(value).success;
  const fault = sound ? (sizeFault(puzzle) ?? (coloured ? colourFault(puzzle, version) : undefined)) : undefined;
  if (sound && fault === undefined) return puzzle;
  const place = `${name}: ${puzzleName(index, Object(value))}`;
  validate<Puzzle>(schema, value, place);
  throw new NonoforgeError(`${place}: ${fault}`);
}

/** That the letters agree with the runs and the palette. */
function colourFault(puzzle: Puzzle, version: PackVersion): string | undefined {
  if (version < PACK_VERSIONS.colour) return `a colour puzzle needs a pack of "version": ${PACK_VERSIONS.colour}`;
  try {
    validateClues(puzzle);
  } catch (error) {
    return messageOf(error);
  }
  const colours = puzzle.palette?.length ?? 0;
  const pastPalette = new RegExp(`[^.a-${letterOf(colours)}]`);
  const y = puzzle.solution.findIndex((row) => pastPalette.test(row));
  return y < 0 ? undefined : `solution[${y}]: the palette has only ${colours} colours`;
}

/** What a schema can't say: that the lists agree with the width and the height. */
function sizeFault({ width, height, rows, columns, solution, reveal }: Puzzle): string | undefined {
  if (rows.length !== height) return `rows: expected ${height} clues, as the height says, got ${rows.length}`;
  if (columns.length !== width) return `columns: expected ${width} clues, as the width says, got ${columns.length}`;
  const gridFault = (field: string, grid: readonly string[]): string | undefined => {
    if (grid.length !== height) return `${field}: expected ${height} rows, got ${grid.length}`;
    const y = grid.findIndex((row) => row.length !== width);
    return y < 0 ? undefined : `${field}[${y}]: expected ${width} cells, got ${grid[y].length}`;
  };
  const fault = gridFault('solution', solution);
  if (fault !== undefined || reveal === undefined) return fault;
  const colours = reveal.palette.length;
  const pastPalette = new RegExp(`[^${'0123456789abcdef'.slice(0, colours)}]`);
  const y = reveal.grid.findIndex((row) => pastPalette.test(row));
  return y < 0 ? gridFault('reveal.grid', reveal.grid) : `reveal.grid[${y}]: the palette has only ${colours} colours`;
}

/** `puzzle 3 ("Heart", id 5f0c…)`, as far as the record tells. `index` counts from 0. */
export function puzzleName(index: number, { id, title }: { readonly id?: unknown; readonly title?: unknown }): string {
  const known = [typeof title === 'string' && quote(title), typeof id === 'string' && `id ${quote(id).slice(1, -1)}`];
  const details = known.filter((detail) => detail !== false).join(', ');
  return `puzzle ${grouped(index + 1)}${details === '' ? '' : ` (${details})`}`;
}
