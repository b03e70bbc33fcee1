import { isAbsolute, join } from 'node:path';
import * as z from 'zod';
import {
  type Choice,
  checkRoom,
  leastSideOf,
  leavingOut,
  namesSubjects,
  parseChoice,
} from '../../art/search/choice.js';
import type { ChoiceOptions, ColoursOption } from '../../art/search/options.js';
import { coloursGiven } from '../../art/search/order.js';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { parseSize, type Size } from '../../core/puzzle/size.js';
import { NonoforgeError, quote } from '../../support/errors.js';
import { chooseName } from '../../support/options.js';
import { validate } from '../../support/validate.js';
import { ANY_TIER, type ChosenSlot, type WantedSlot } from './schedule.js';

/** A puzzle that a schedule asks for. What it leaves out is as on that weekday. */
export interface WantedEntry extends ChoiceOptions, ColoursOption {
  /** `15` or `"20x15"`. */
  readonly size?: number | string;
  /** A tier's name, or `"any"`. */
  readonly tier?: string;
  /** False draws the puzzle even while the pool holds pictures. So does naming a subject or a theme. */
  readonly pool?: boolean;
}

const names = z.union([z.string(), z.array(z.string())]).optional();
const count = z.union([z.number(), z.string()]).optional();
/** The keys that an entry shares with the top of the file. */
export const LOOK_KEYS = {
  style: z.string().optional(),
  subject: names,
  theme: names,
  except: names,
  colours: count,
  colors: count,
};

const wantedSchema = z.strictObject({
  size: z.unknown().optional(),
  tier: z.string().optional(),
  ...LOOK_KEYS,
  pool: z.boolean().optional(),
});
const chosenSchema = z.strictObject({ file: z.string().min(1), id: z.string().min(1).optional() });
const ENTRY_KEYS = [...Object.keys(wantedSchema.shape), ...Object.keys(chosenSchema.shape)];

export function namesPuzzle(entry: unknown): boolean {
  return Object.keys(chosenSchema.shape).some((key) => key in Object(entry));
}

export function parseWanted(entry: unknown, place: string, usual: WantedSlot, tiers: Tiers): WantedSlot {
  const given = validate(wantedSchema, entry, place, ENTRY_KEYS);
  // A style, subjects and themes are one choice, so an entry that gives any of them inherits none.
  const chooses = (given.style ?? given.subject ?? given.theme) !== undefined;
  const { style, subject, theme } = chooses ? parseChoice(given, `${place}: `) : usual;
  // What is left out is always inherited, so that a theme can't bring it back.
  const except = [usual.except ?? [], given.except ?? []].flat();
  const choice = leavingOut({ style, subject, theme }, except.length > 0 ? except : undefined, `${place}: `);
  const sizeText = typeof given.size === 'string' ? given.size : JSON.stringify(given.size);
  const size = given.size === undefined ? roomFor(choice, usual.size) : parseSize(sizeText, `${place}: size`);
  checkRoom(choice, size, `${place}: size`);
  return {
    size,
    tier: given.tier === undefined ? usual.tier : parseTier(given.tier, `${place}: tier`, tiers),
    ...choice,
    colours: coloursGiven(given, `${place}: colours`) ?? usual.colours,
    pool: given.pool ?? (chooses && namesSubjects(choice) ? false : usual.pool),
  };
}

/** A yearly date falls on every weekday in time, so a size that is only inherited grows to hold its subject. */
export function roomFor(choice: Choice, { width, height }: Size): Size {
  const least = leastSideOf(choice);
  return { width: Math.max(width, least), height: Math.max(height, least) };
}

function parseTier(typed: string, place: string, tiers: Tiers): string | undefined {
  const names = tiers.map(({ name }) => name);
  const chosen = chooseName(place, typed.normalize(), [...names, ANY_TIER]);
  return names.includes(chosen) ? chosen : undefined;
}

export function parseChosen(entry: unknown, place: string, folder: string): ChosenSlot {
  const needless = Object.keys(wantedSchema.shape).find((key) => key in Object(entry));
  if (needless !== undefined) {
    throw new NonoforgeError(`${place}: a chosen puzzle is used as it is, so it takes no ${quote(needless)}`);
  }
  const { file, id } = validate(chosenSchema, entry, place, ENTRY_KEYS);
  return { file: isAbsolute(file) ? file : join(folder, file), id: id?.trim(), place };
}
