import { mosaicFault } from '../../core/puzzle/mosaic.js';
import { quote } from '../../support/errors.js';
import { groupBy } from '../../support/group-by.js';
import { FirstSightings } from '../../support/jobs/first-sightings.js';
import { grouped } from '../../support/words.js';
import type { CheckEntry } from '../shared/check-entry.js';
import type { Checked, CheckedTile } from './check-task.js';

/** A file with no more puzzles than this gives all of its entries or none. */
const MOST_HELD = 1000;

/** One file's entries on their way out. It adds repeats and broken mosaics, and never lets a broken file pass for a sound, shorter one. */
export class FileResults {
  broken = false;
  private readonly sightings = new FirstSightings();
  private readonly held: CheckEntry[] = [];
  private readonly tiles: CheckedTile[] = [];
  private released = false;

  /** Returns the entries that need not be held back any longer. */
  add({ entries, hashes, tiles }: Checked): CheckEntry[] {
    this.tiles.push(...tiles);
    for (const [offset, entry] of entries.entries()) {
      const first = hashes.length === 0 ? entry.number : this.sightings.note(hashes[offset], entry.number);
      this.held.push(first === entry.number ? entry : withProblem(entry, `it repeats puzzle ${grouped(first)}`));
    }
    if (this.held.length <= MOST_HELD) return [];
    this.released = true;
    return this.held.splice(0, this.held.length - 1);
  }

  /** The rest of the entries. */
  end(): CheckEntry[] {
    if (this.broken && !this.released) return [];
    if (this.broken) this.blame(0, 'the file is unusable further on, and the rest is unchecked');
    else {
      for (const tiles of groupBy(this.tiles, ({ key }) => key).values()) {
        const fault = mosaicFault(tiles);
        if (fault !== undefined) this.blame(tiles[0].number, `the mosaic ${quote(tiles[0].name)} ${fault}`);
      }
    }
    return this.held;
  }

  /** Gives a problem to the entry of that number, or to the last where that one has gone out. */
  private blame(number: number, problem: string): void {
    const { held } = this;
    const at = number < held[0].number ? held.length - 1 : number - held[0].number;
    held[at] = withProblem(held[at], problem);
  }
}

function withProblem(entry: CheckEntry, problem: string): CheckEntry {
  return { ...entry, problems: [...entry.problems, problem] };
}
