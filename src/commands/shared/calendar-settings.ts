import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import * as z from 'zod';
import { realPlaceOf } from '../../support/files/paths.js';
import { builtInTag } from '../../support/language/built-in.js';
import { validate } from '../../support/validate.js';

/** A calendar's `recipe.settings`, with paths relative to it. Their meaning is checked as that of given options is. */
const storedSchema = z
  .object({
    schedule: z.unknown(),
    tiers: z.unknown(),
    pool: z.array(z.string()),
    doubtful: z.boolean(),
    colours: z.number(),
    except: z.union([z.string(), z.array(z.string())]),
    language: z.unknown(),
    timeZone: z.string(),
  })
  .partial();

export const SETTING_KEYS = storedSchema.keyof().options;
export type SettingKey = (typeof SETTING_KEYS)[number];
/** Drops a setting. */
export const NONE = 'none';

export function parseSettings(stored: unknown, calendar: string): z.infer<typeof storedSchema> {
  return validate(storedSchema, stored, `${calendar}: recipe.settings`);
}

/** The settings of the calendar at `from`, for a copy of it at `to`. */
export function movedSettings(stored: unknown, from: string, to: string): object {
  const settings = parseSettings(stored, from);
  const [home, newHome] = [from, to].map((path) => dirname(realPlaceOf(path)));
  return home === newHome ? settings : withPaths(settings, (path) => wayFrom(newHome, resolve(home, path)));
}

export function withPaths<Settings extends Partial<Record<SettingKey, unknown>>>(
  settings: Settings,
  change: (path: string) => string,
): Settings {
  const moved = (value: unknown): unknown => (typeof value === 'string' && value !== NONE ? change(value) : value);
  const { schedule, tiers, pool, language } = settings;
  // A schedule that is given as a value names its chosen puzzles from the working folder.
  const movedInside = (file: unknown): unknown =>
    JSON.parse(JSON.stringify(file), (key, value) => (key === 'file' ? moved(value) : value));
  return {
    ...settings,
    schedule: typeof schedule === 'object' ? movedInside(schedule) : moved(schedule),
    tiers: moved(tiers),
    pool: pool === undefined ? undefined : [pool].flat().map(moved),
    language: builtInTag(language) ?? moved(language),
  };
}

/** It starts with a dot, so that no file's name reads as a language or as `none`. No way leads to another drive. */
export function wayFrom(home: string, path: string): string {
  const way = relative(home, join(realPlaceOf(dirname(path)), basename(path)));
  const parts = (isAbsolute(way) ? basename(way) : way).split(sep);
  return (parts[0] === '..' ? parts : ['.', ...parts]).join('/');
}
