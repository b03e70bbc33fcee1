import * as z from 'zod';
import { NonoforgeError, quote } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { checkFormat, validate } from '../../support/validate.js';
import { grouped } from '../../support/words.js';
import { sideOf } from '../puzzle/size.js';
import { MEASURE_NAMES, type MeasureName, SCALES, scoreText } from './scales.js';
import {
  type Cutoff,
  DEFAULT_TIERS,
  haveSameNames,
  ROUNDING_SLACK,
  scaleOf,
  type Tier,
  type Tiers,
  withColourTiers,
} from './tiers.js';
import { boundKey, sizeLabel, TIERS_FORMAT, TIERS_VERSION, type TiersFile, toTiersFile } from './tiers-format.js';

export const MOST_TIERS = 100;
const LONGEST_NAME = 60;
const MOST_SIZES = 10_000;
const MOST_PASSES = LIMITS.largestSideRead ** 2;

const KEYS = ['format', 'version', 'by', 'colour', 'tiers', 'name', 'maxPasses', 'max'];
const sectionShape = { by: z.enum(MEASURE_NAMES).optional(), tiers: z.array(z.unknown()).min(1).max(MOST_TIERS) };
const fileSchema = z.strictObject({
  format: z.literal(TIERS_FORMAT),
  version: z.literal(TIERS_VERSION),
  ...sectionShape,
  colour: z.strictObject(sectionShape).optional(),
});
const sizeSchema = z.object({ width: z.int(), height: z.int() });
const cutoffSchema = z.strictObject({ side: z.number(), passes: z.number(), size: sizeSchema.optional() });
const boundsShape = { by: sectionShape.by, upTo: z.array(cutoffSchema) };
const listSchema = z.array(
  z.strictObject({ name: z.string(), ...boundsShape, colour: z.strictObject(boundsShape).optional() }),
);

/** Checks the content of a tiers file, or a list like `DEFAULT_TIERS`. Each error starts with `place`. */
export function parseTiers(value: unknown, place = 'the tiers'): Tiers {
  const isList = Array.isArray(value) && value.some((entry) => 'upTo' in Object(entry));
  const file = isList ? toTiersFile(validate(listSchema, value, place)) : value;
  checkFormat(file, place, { noun: 'tiers file', format: TIERS_FORMAT, version: TIERS_VERSION });
  const { colour, ...section } = validate(fileSchema, file, place, KEYS);
  const tiers = parseSection(section, place);
  if (colour === undefined) return tiers;
  const coloured = parseSection(colour, `${place}: colour`);
  if (haveSameNames(tiers, coloured)) return withColourTiers(tiers, coloured);
  throw new NonoforgeError(`${place}: colour: expected the same tiers, ${tiers.map(({ name }) => name).join(', ')}`);
}

function parseSection(section: { by?: MeasureName; tiers: unknown[] }, place: string): Tiers {
  const by = section.by === 'passes' ? undefined : section.by;
  const placeOf = (index: number): string => {
    const { name } = Object(section.tiers[index]);
    return `${place}: tier ${index + 1}${typeof name === 'string' ? ` (${quote(name)})` : ''}`;
  };
  const tiers = section.tiers.map((entry, index) => parseTier(entry, by, placeOf(index)));
  const names = tiers.map(({ name }) => name);
  for (let index = 0; index < tiers.length; index++) {
    const fault = nameFault(names, index) ?? gapIn(tiers, index) ?? overlapIn(tiers, index);
    if (fault !== undefined) throw new NonoforgeError(`${placeOf(index)}: ${fault}`);
  }
  return tiers;
}

function parseTier(entry: unknown, by: MeasureName | undefined, place: string): Tier {
  const bound = boundKey(by);
  const entrySchema = z.strictObject({ name: z.string(), [bound]: z.looseObject({}).optional() });
  const name = String(validate(entrySchema, entry, place, ['name', bound]).name);
  // The entry's own keys are read, since the schema's copy leaves out one named __proto__.
  const sizes = Object.entries(Object(entry)[bound] ?? {});
  if (sizes.length > MOST_SIZES) throw new NonoforgeError(`${place}: past the limit of ${grouped(MOST_SIZES)} sizes`);
  const { lowest } = SCALES[by ?? 'passes'];
  const highest = by === undefined ? MOST_PASSES : Number.MAX_SAFE_INTEGER;
  const scoreSchema = z.number().min(lowest).max(highest);
  const upTo = sizes
    .map(([key, score]) => ({
      ...parseSizeKey(key, `${place}: ${bound}`),
      passes: validate(scoreSchema, score, `${place}: ${bound} at ${quote(key)}`),
    }))
    .sort((a, b) => a.side - b.side);
  const doubled = upTo.findIndex(({ side }, index) => side === upTo[index + 1]?.side);
  if (doubled >= 0) {
    const [first, second] = upTo.slice(doubled, doubled + 2).map(sizeLabel);
    const cause = first === second ? `${first} is given twice` : `${first} and ${second} have as many cells`;
    throw new NonoforgeError(`${place}: ${bound}: ${cause}; keep one`);
  }
  return { name: name.trim().normalize(), upTo, ...(by && { by }) };
}

function parseSizeKey(key: string, place: string): Omit<Cutoff, 'passes'> {
  const match = /^(?:(\d+(?:\.\d+)?)|(\d+)\s*[xX×]\s*(\d+))$/.exec(key.trim());
  const size = { width: Number(match?.[1] ?? match?.[2]), height: Number(match?.[1] ?? match?.[3]) };
  const { width, height } = size;
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.largestSideRead) {
    return width === height ? { side: width } : { side: sideOf(size), size };
  }
  const expected = `a size such as "15" or "20x15", from 1 to ${grouped(LIMITS.largestSideRead)}`;
  throw new NonoforgeError(`${place}: unknown key ${quote(key)}: expected ${expected}`);
}

/** What keeps `names[index]` from being a tier's name, if anything. */
export function nameFault(names: readonly string[], index: number): string | undefined {
  const name = names[index];
  if (name === '') return 'the name is empty';
  // A character is at most two units, so only the start of a huge name needs spreading.
  if ([...name.slice(0, 2 * LONGEST_NAME + 1)].length > LONGEST_NAME)
    return `the name is past the limit of ${LONGEST_NAME} characters`;
  if (/[,:]/.test(name)) return 'a name cannot hold "," or ":", which set apart the parts of --tier easy:40,hard:60';
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) return 'a name cannot hold a line break or a control character';
  const first = names.findIndex((other) => other.toLowerCase() === name.toLowerCase());
  return first < index ? `tier ${first + 1} has this name already` : undefined;
}

function gapIn(tiers: Tiers, index: number): string | undefined {
  const { upTo, by } = tiers[index];
  if (index === tiers.length - 1) {
    if (upTo.length === 0) return undefined;
    const beyond = `more than ${scoreText(upTo[0].passes, scaleOf(tiers))} at ${sizeLabel(upTo[0])}`;
    return `gap: no tier holds ${beyond}; take "${boundKey(by)}" off the last tier, or add a tier after it`;
  }
  if (upTo.length === 0) {
    return `overlap: with no "${boundKey(by)}" it takes in all of ${quote(tiers[index + 1].name)}; only the last tier has none`;
  }
  const sides = new Set(upTo.map(({ side }) => side));
  for (const other of tiers.slice(0, -1)) {
    const missing = other.upTo.find(({ side }) => !sides.has(side));
    if (missing === undefined) continue;
    return `gap: it has no cut-off at ${sizeLabel(missing)}, where ${quote(other.name)} has one; give every tier the same sizes`;
  }
  return undefined;
}

/** With no gap up to here, this tier and the one before list the same sizes. */
function overlapIn(tiers: Tiers, index: number): string | undefined {
  if (index === 0) return undefined;
  const easier = tiers[index - 1];
  for (const [at, cutoff] of tiers[index].upTo.entries()) {
    const floor = easier.upTo[at].passes;
    if (cutoff.passes - floor >= 1 - ROUNDING_SLACK) continue;
    const clash = `it ends at ${scoreText(cutoff.passes, scaleOf(tiers))}, but ${quote(easier.name)} already holds up to ${floor}`;
    return `overlap at ${sizeLabel(cutoff)}: ${clash}; each tier must end at least 1 above the one before`;
  }
  return undefined;
}

/** The `tiers` option of a function that reads no files. */
export interface GivenTiers {
  /** Replaces the default tiers: a tiers file's content, or a list like `DEFAULT_TIERS`. */
  readonly tiers?: TiersFile | Tiers;
}

export function tiersGiven({ tiers }: GivenTiers): Tiers {
  return tiers === undefined || tiers === DEFAULT_TIERS ? DEFAULT_TIERS : parseTiers(tiers, 'tiers');
}

/** The tiers that a pack was made under. `pack` names it in the error where they are unusable. */
export function tiersFromRecipe(recipe: Readonly<Record<string, unknown>> | undefined, pack = 'the pack'): Tiers {
  return recipe?.tiers === undefined ? DEFAULT_TIERS : parseTiers(recipe.tiers, `${pack}: recipe.tiers`);
}
