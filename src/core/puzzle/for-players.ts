import { isColoured } from './clues.js';
import type { Puzzle } from './puzzle.js';

/** A test of a value, or for an object the rule of each field that may pass. */
type Rule = ((value: unknown) => boolean) | { readonly [field: string]: Rule };

// Users may have given a name a meaning of their own before nonoforge did, so a field must be of nonoforge's kind too.
const text = (value: unknown): boolean => typeof value === 'string';
const number = (value: unknown): boolean => typeof value === 'number';
const list = Array.isArray;
const translations = (value: unknown): boolean => text(Object(value).en) && Object.values(Object(value)).every(text);

/** Every field that players may get. A field that is not listed is private. */
const ALLOWED = {
  id: text,
  date: text,
  title: text,
  author: text,
  copyright: text,
  license: text,
  width: number,
  height: number,
  rows: list,
  columns: list,
  solution: list,
  difficulty: {
    tier: text,
    passes: number,
    opening: number,
    steps: number,
    bottlenecks: number,
    deepSteps: number,
    effort: number,
    work: number,
  },
  source: { kind: text, style: text, subject: text, titles: translations, changedCells: number },
  reveal: { palette: list, grid: list },
  mosaic: { name: text, columns: number, rows: number, places: list },
  public: () => true,
} satisfies Rule;

const ALLOWED_IN_COLOUR = { ...ALLOWED, palette: list, background: text, rowColors: list, columnColors: list };

/** A pack's puzzle with only what players may see of it, which is still a puzzle that a pack can hold. */
export function forPlayers(puzzle: Puzzle): Puzzle {
  const rule = isColoured(puzzle) ? ALLOWED_IN_COLOUR : ALLOWED;
  return allowedOf(withoutPath(puzzle), rule) as Puzzle;
}

/** Fields keep their order, so a puzzle with nothing private is written as it was. */
function allowedOf(value: unknown, rule: Rule): unknown {
  if (typeof rule === 'function') return rule(value) ? value : undefined;
  const fields = Object.entries(Object(value))
    .filter(([name]) => Object.hasOwn(rule, name))
    .map(([name, field]) => [name, allowedOf(field, rule[name])])
    .filter(([, field]) => field !== undefined);
  return fields.length === 0 ? undefined : Object.fromEntries(fields);
}

/**
 * Release 0.2.0 named a mosaic, and so its tiles, by its image's path where its title was taken. The pack does not say
 * which title that was, so such a mosaic has no name.
 */
function withoutPath(puzzle: Puzzle): Puzzle {
  const { title, mosaic, source } = puzzle;
  if (mosaic === undefined) return puzzle;
  const { name, columns, rows, places } = Object(mosaic);
  if (!text(name) || !number(columns) || !number(rows) || !list(places)) return { ...puzzle, mosaic: undefined };
  if (source.file === undefined || name.replace(/ [\da-f]{16}$/, '') !== source.file) return puzzle;
  return { ...puzzle, title: title?.replace(name, '').trim(), mosaic: { ...mosaic, name: '' } };
}
