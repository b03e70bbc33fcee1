import { applyEdits, modify } from 'jsonc-parser';
import { paintingOf } from '../../core/forge/painting.js';
import { PackWriter } from '../../formats/pack/writer.js';
import type { ConvertSettings, ImageSettings } from '../../image/controls.js';
import { NonoforgeError, quote } from '../../support/errors.js';
import type { AtomicFile } from '../../support/files/atomic-file.js';
import type { Locked } from '../../support/files/lock.js';
import { ANY_FILE, openOutput } from '../../support/files/output-guard.js';
import { statsOf } from '../../support/files/paths.js';
import { readText } from '../../support/files/text-source.js';
import { groupBy } from '../../support/group-by.js';
import { counted } from '../../support/words.js';
import { type Item, nameOf, type Work } from '../../web/editor/work.js';
import { ImageFixes, readSettings } from '../convert/settings.js';
import { refuseClosedDays, withDiscards } from './days.js';
import { type Outcome, outcomesOf, puzzlesIn } from './outcome.js';
import { type Options, recordsSettings, type Stored, stampOf } from './stored.js';

/**
 * Writes the pack and its settings, or neither, under the pack's lock. Undefined where they are no longer the version that
 * was worked on. `setAside` is what neither of them holds, and so stays in the draft.
 */
export async function save(stored: Stored, work: Work, options: Options & Locked) {
  if (work.stamp !== stored.stamp || stored.stamp !== (await stampOf(options))) return undefined;
  const outcomes = outcomesOf(stored, work);
  const puzzles = puzzlesIn(outcomes);
  refuseRepeats(outcomes);
  if (stored.isCalendar) refuseClosedDays(stored, puzzles, options);

  const entries = changedEntries(stored, outcomes, work);
  const settings = await readSettings({ ...stored.settings, ...entries }, stored.plan);
  let recipe = stored.isCalendar ? withDiscards(stored.recipe, outcomes) : stored.recipe;
  let settingsFile: AtomicFile | undefined;
  if (Object.keys(entries).length > 0) {
    if (recordsSettings(recipe)) recipe = { ...recipe, settings: { ...Object(recipe.settings), ...entries } };
    const run = { ...options, alsoWrites: { PACK: options.pack } };
    settingsFile = await openOutput(options.settings, '--settings', ANY_FILE, run);
    settingsFile.write(await settingsText(options.settings, settings, entries));
    settingsFile.seal();
  }

  const calendar = stored.isCalendar ? 'changed' : undefined;
  const writer = await PackWriter.create(options.pack, recipe, { ...options, calendar });
  for (const puzzle of puzzles) writer.addJson(stored.lines.get(puzzle) ?? JSON.stringify(puzzle));
  const rejected = outcomes.flatMap(({ item }) => (item.skipped ? [] : (item.rejection ?? [])));
  writer.finish(rejected, stored.header);
  settingsFile?.commit();

  const unfinished = outcomes.filter((outcome) => outcome.unfinished).length;
  const notice = [
    `Saved ${counted(puzzles.length, 'puzzle')} to ${options.pack}.`,
    settingsFile && `Your choices for convert are in ${options.settings}.`,
    unfinished > 0 && `The draft keeps ${counted(unfinished, 'painting')} that the pack won't take until proven.`,
  ];
  return { setAside: outcomes.flatMap(setAside), notice: notice.filter(Boolean).join(' ') };
}

function refuseRepeats(outcomes: readonly Outcome[]): void {
  for (const [id, alike] of groupBy(outcomes, ({ puzzle }) => puzzle?.id)) {
    if (id === undefined || alike.length === 1) continue;
    const names = alike.map(({ item }) => quote(nameOf(item))).join(' and ');
    throw new NonoforgeError(`${names} are the same picture, which a pack holds only once; change or skip one`);
  }
}

/** The entries under which `convert` gives what is being saved, for the images that were worked on. */
function changedEntries(stored: Stored, outcomes: readonly Outcome[], work: Work): ConvertSettings {
  const fixes = new ImageFixes(stored.settings, stored.sources.files, stored.plan);
  const changed = new Set(work.changes);
  const entries = outcomes.flatMap(({ item, puzzle, unfinished }): [string, ImageSettings][] => {
    const found = changed.has(item) && item.image !== undefined && stored.sources.named(item.image);
    if (!found) return [];
    const { plan, own } = fixes.forImage(found.file.label, found.sprite);
    const painted = item.painting && puzzle && !unfinished ? paintingOf(puzzle) : item.entry?.painted;
    // A glob may skip the image too, which only `false` overrides.
    const skip = item.skipped || (plan.skip || own.entry.skip === false ? false : undefined);
    return [[own.key, { ...item.entry, painted, skip }]];
  });
  return Object.fromEntries(entries);
}

/** A file that is there keeps its comments and its layout. */
async function settingsText(path: string, all: ConvertSettings, changed: ConvertSettings): Promise<string> {
  if (statsOf(path) === undefined) return `${JSON.stringify(all, null, 2)}\n`;
  const layout = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return Object.entries(changed).reduce(
    (text, [key, entry]) => applyEdits(text, modify(text, [key], entry, layout)),
    await readText(path),
  );
}

/** A skipped image can be drawn again from its settings. Any other skipped puzzle would be gone. */
function setAside({ item, puzzle, unfinished }: Outcome): Item[] {
  if (item.skipped) return item.puzzle && (item.image === undefined || item.painting) ? [item] : [];
  return unfinished ? [{ ...item, key: item.image === undefined ? (puzzle?.id ?? item.key) : item.key }] : [];
}
