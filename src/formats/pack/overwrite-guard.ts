import { messageOf } from '../../support/errors.js';
import type { OutputKind } from '../../support/files/output-guard.js';
import { statsOf } from '../../support/files/paths.js';
import { openText } from '../../support/files/text-source.js';
import { PACK_FORMAT } from './format.js';

/** How a pack of `generate` starts, up to the end of its first puzzle, where that has been given no date. */
const GENERATED =
  /^\{\s*"format": "nonoforge-pack",\s*"version": [12],\s*"recipe": \{"command":"generate".*\s*"puzzles": \[\s*\{(?!.*"date").*\},?\n/;

/** The reader's schemas take longer to load than a puzzle does to draw, so they are not loaded for a new file or a rerun. */
const openPack = async (path: string) => (await import('./reader.js')).PackReader.open(path);

const ANY_PACK: OutputKind = { objection: async (path) => ((await holdsPack(path)) ? undefined : 'it is not a pack') };

/** A pack replaces a sound pack, but not a calendar. */
export const PACK_OUTPUT: OutputKind = {
  objection: (path) =>
    isCalendar(path).then(
      (calendar) => (calendar ? 'it holds a calendar' : undefined),
      (error) => `it is not a pack that this release reads (${messageOf(error).replace(`${path}: `, '')})`,
    ),
  backup: ANY_PACK,
};

/** A calendar replaces only the one that it was read from. Reading a damaged one fails with the cause. */
export const CALENDAR_OUTPUT: OutputKind = {
  objection: async (path) =>
    (await ANY_PACK.objection(path)) ??
    ((await isCalendar(path).catch(() => true)) ? undefined : 'it holds a pack that is no calendar'),
  backup: ANY_PACK,
};

/** True also for a damaged pack, which may be a calendar. */
export async function holdsPack(path: string): Promise<boolean> {
  if (!statsOf(path)?.isFile()) return false;
  for await (const text of (await openText(path)).chunks({ fatal: false })) {
    if (text.includes(PACK_FORMAT) || /"puzzles"\s*:/.test(text)) return true;
  }
  return false;
}

/** Whether the file at a path is a sound pack with no puzzle in it. */
export async function isEmptyPack(path: string): Promise<boolean> {
  if (!statsOf(path)?.isFile()) return false;
  try {
    if (await isGenerated(path)) return false;
    for await (const _ of (await openPack(path)).texts()) return false;
    return true;
  } catch {
    return false;
  }
}

/** A calendar is a pack that `daily` wrote, or whose puzzles have dates. Throws where the file is no sound pack. */
async function isCalendar(path: string): Promise<boolean> {
  if (await isGenerated(path)) return false;
  const reader = await openPack(path);
  if (reader.header.recipe?.command === 'daily') return true;
  for await (const puzzle of reader.puzzles()) return puzzle.date !== undefined;
  return false;
}

async function isGenerated(path: string): Promise<boolean> {
  for await (const start of (await openText(path)).chunks()) return GENERATED.test(start);
  return false;
}
