import * as z from 'zod';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { quote } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { PACK_FORMAT, PACK_VERSIONS, type Pack, type PackHeader } from './format.js';

function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => `expected ${what}, got ${quote(input)}` };
}

const count = z.int().min(0);
const side = z.int().min(1).max(LIMITS.largestSideRead);
const clues = z.array(z.array(side)).min(1).max(LIMITS.largestSideRead);
const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/, expecting('a colour such as #1a2b3c'));
const letters = z.array(z.string().regex(/^[a-z]*$/, expecting('one letter from a to z a run')));

/** Users may have given such a field a meaning of their own before nonoforge did, so any other value is kept and unused. */
function later<Field extends z.ZodType>(field: Field): z.ZodCatch<z.ZodOptional<Field>> {
  return field.optional().catch(undefined);
}

const difficulty = z.looseObject({
  tier: z.string().min(1),
  passes: count,
  opening: z.number().min(0).max(1).optional(),
  steps: count.optional(),
  bottlenecks: count.optional(),
  deepSteps: count.optional(),
  effort: z.number().min(0).optional(),
  work: later(z.number().min(0)),
});

const source = z.looseObject({
  kind: z.enum(['image', 'generated', 'imported']),
  file: z.string().optional(),
  method: z.string().optional(),
  style: z.string().optional(),
  subject: later(z.string()),
  titles: later(z.record(z.string(), z.string())),
  cutout: later(z.boolean()),
  faces: later(count),
  sprite: later(count),
  variantOf: later(z.string()),
  changedCells: count.optional(),
  fidelity: z.number().min(0).max(1).optional(),
  doubtful: z.boolean().optional(),
  turned: z.number().optional(),
});

const reveal = z.looseObject({
  palette: z.array(colour).min(1).max(16),
  grid: z.array(z.string().regex(/^[0-9a-f]+$/, expecting('one hex digit a cell'))),
});

const mosaic = z.looseObject({
  name: z.string(),
  columns: z.int().min(1),
  rows: z.int().min(1),
  filled: later(count),
  places: z.array(z.tuple([count, count])).min(1),
});

export const monoSchema = z.looseObject({
  id: z.string().min(1),
  date: z.iso.date(expecting('a date written YYYY-MM-DD')).optional(),
  title: z.string().optional(),
  author: z.string().optional(),
  copyright: z.string().optional(),
  license: z.string().optional(),
  width: side,
  height: side,
  rows: clues,
  columns: clues,
  solution: z.array(z.string().regex(/^[#.]+$/, expecting('a row of "#" and "."'))),
  difficulty,
  source,
  reveal: reveal.optional(),
  mosaic: later(mosaic),
}) satisfies z.ZodType<Puzzle>;

export const colourSchema = monoSchema.extend({
  palette: z.array(colour).min(2).max(LIMITS.coloursRead),
  background: colour.optional(),
  rowColors: letters,
  columnColors: letters,
  solution: z.array(z.string().regex(/^[a-z.]+$/, expecting('a row of letters and "."'))),
}) satisfies z.ZodType<Puzzle>;

/** A stored puzzle's mosaic and subject, where those fields are nonoforge's. */
export function kinOf(puzzle: Puzzle): Pick<Puzzle, 'mosaic'> & Pick<Puzzle['source'], 'subject'> {
  return {
    mosaic: monoSchema.shape.mosaic.parse(puzzle.mosaic),
    subject: source.shape.subject.parse(puzzle.source.subject),
  };
}

export const rejectionSchema = z.looseObject({ file: z.string(), reason: z.string(), message: z.string() });

export const headerSchema = z.looseObject({
  format: z.literal(PACK_FORMAT),
  version: z.literal(Object.values(PACK_VERSIONS)),
  recipe: z.looseObject({ command: z.string().optional() }).optional(),
  rejected: z.array(rejectionSchema).optional(),
}) satisfies z.ZodType<PackHeader>;

/** The JSON Schema that ships with the package, from the same definition that readers validate with. */
export function packJsonSchema(): Record<string, unknown> {
  const puzzles = z.array(z.union([monoSchema, colourSchema])).max(LIMITS.puzzlesInPack);
  const pack: z.ZodType<Pack> = headerSchema.extend({ puzzles });
  return { title: 'nonoforge pack', ...z.toJSONSchema(pack) };
}
