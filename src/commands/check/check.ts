import { timeoutSeconds } from '../../core/solver/verdict.js';
import { resolveTiers } from '../../formats/pack/tiers-option.js';
import { findPuzzleFiles, openPuzzles } from '../../formats/read-puzzles.js';
import type { FoundFile } from '../../support/files/find-files.js';
import { groupBy } from '../../support/group-by.js';
import { FirstSightings } from '../../support/jobs/first-sightings.js';
import { checkOptions } from '../../support/option-table.js';
import { grouped } from '../../support/words.js';
import type { CheckEntry } from '../shared/check-entry.js';
import { type Tile, whyBroken } from '../shared/mosaics.js';
import { proveFiles } from '../shared/prove-files.js';
import { tierRuleFor } from '../shared/tier-rule.js';
import { prove } from './check-task.js';
import { CHECK_OPTIONS, type CheckOptions } from './options.js';

/** A file with no more puzzles than this gives all of its entries or none. */
const MOST_HELD = 1000;

/** Proves each puzzle again from its clues, and yields one entry a puzzle, in input order. */
export async function* check(given: CheckOptions): AsyncGenerator<CheckEntry> {
  const options = checkOptions(CHECK_OPTIONS, given);
  const seconds = timeoutSeconds(options);
  const tiers = options.tiers === undefined ? undefined : await resolveTiers(options);
  const found: (FoundFile[] | Error)[] = [];
  for (const input of options.inputs)
    found.push(await findPuzzleFiles([input], options.signal).catch((error) => error));
  options.signal?.throwIfAborted();
  const namesakes = groupBy(found.flat(), ({ name }) => name);
  const open = async (input: FoundFile | Error) => {
    if (input instanceof Error) throw input;
    const file = await openPuzzles(input.path, options);
    // Files that would share a name go by their paths.
    const isShared = namesakes.get(input.name)?.some((other) => 'path' in other && other.path !== input.path);
    const tierRule = tierRuleFor(tiers, file.pack?.header.recipe);
    return { file, rules: { file: isShared ? input.path : input.name, tierRule, seconds } };
  };

  let entries = new FileEntries(0);
  for await (const { input, results, fault } of proveFiles(prove, found.flat(), open, options)) {
    if (input !== entries.input) {
      yield* entries.end();
      entries = new FileEntries(input);
    }
    if (fault !== undefined) entries.breakOff();
    for (const { entry, hash, tile } of results) entries.add(entry, hash, tile);
    for (const entry of entries.release()) yield entry;
  }
  yield* entries.end();
}

/** One file's entries on their way out, which gain the problems that no puzzle shows alone. */
class FileEntries {
  private readonly sightings = new FirstSightings();
  private held: CheckEntry[] = [];
  private tiles: (Tile & { readonly number: number })[] = [];

  constructor(readonly input: number) {}

  add(entry: CheckEntry, hash?: string, tile?: Tile): void {
    const { number } = entry;
    this.held.push(entry);
    if (tile !== undefined) this.tiles.push({ ...tile, number });
    const first = hash === undefined ? number : this.sightings.note(hash, number);
    if (first !== number) this.blame(number, `it repeats puzzle ${grouped(first)}`);
  }

  /** The entries that need not be held back any longer. */
  release(): CheckEntry[] {
    return this.held.length > MOST_HELD ? this.held.splice(0, this.held.length - 1) : [];
  }

  /** A broken file must never pass for a sound, shorter one. */
  breakOff(): void {
    this.tiles = [];
    if (this.held[0]?.number > 1) this.blame(0, 'the file is unusable further on, and the rest is unchecked');
    else this.held = [];
  }

  /** The rest of the entries. A name must stand for one mosaic, so here no image tells namesakes apart. */
  end(): CheckEntry[] {
    for (const tiles of groupBy(this.tiles, ({ key }) => key).values()) {
      const fault = whyBroken(tiles);
      if (fault !== undefined) this.blame(tiles[0].number, fault);
    }
    return this.held;
  }

  /** Gives a problem to the entry of that number, or to the last where that one has gone out. */
  private blame(number: number, problem: string): void {
    const { held } = this;
    const at = number < held[0].number ? held.length - 1 : number - held[0].number;
    held[at] = { ...held[at], problems: [...held[at].problems, problem] };
  }
}
