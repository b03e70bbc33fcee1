import { messageOf } from '../../support/errors.js';
import type { OutputKind } from '../../support/files/output-guard.js';
import { statsOf } from '../../support/files/paths.js';
import { openText } from '../../support/files/text-source.js';
import { PACK_FORMAT } from './format.js';

/** How a pack of `generate` starts, up to the end of its first puzzle, where that has been given no date. */
const GENERATED =
  /^\{\s*"format": "nonoforge-pack",\s*"version": [12],\s*"recipe": \{"command":"generate".*\s*"puzzles": \[\s*\{(?!.*"date").*\},?\n/;

const ANY_PACK: OutputKind = { objection: async (path) => ((await holdsPack(path)) ? undefined : 'it is not a pack') };

/** A pack replaces a sound pack, but not a calendar. */
export const PACK_OUTPUT: OutputKind = {
  objection: (path) =>
    glanceAt(path).then(
      ({ isCalendar }) => (isCalendar ? 'it holds a calendar' : undefined),
      (error) => `it is not a pack that this release reads (${messageOf(error).replace(`${path}: `, '')})`,
    ),
  backup: ANY_PACK,
};

/** A calendar replaces only the one that it was read from. Reading a damaged one fails with the cause. */
export const CALENDAR_OUTPUT: OutputKind = {
  async objection(path) {
    const isOther = (await glanceAt(path).catch(() => undefined))?.isCalendar === false;
    return isOther ? 'it holds a pack that is no calendar' : ANY_PACK.objection(path);
  },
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
  return statsOf(path)?.isFile() === true && (await glanceAt(path).catch(() => undefined))?.isEmpty === true;
}

/** A calendar is a pack that `daily` wrote, or whose puzzles have dates. Throws where the file is no sound pack. */
async function glanceAt(path: string): Promise<Record<'isCalendar' | 'isEmpty', boolean>> {
  // The reader's schemas take longer to load than a puzzle does to draw, so a rerun of `generate` does without them.
  for await (const start of (await openText(path)).chunks()) {
    if (GENERATED.test(start)) return { isCalendar: false, isEmpty: false };
    break;
  }
  const reader = await (await import('./reader.js')).PackReader.open(path);
  const isDaily = reader.header.recipe?.command === 'daily';
  for await (const { date } of reader.puzzles()) return { isCalendar: isDaily || date !== undefined, isEmpty: false };
  return { isCalendar: isDaily, isEmpty: true };
}
