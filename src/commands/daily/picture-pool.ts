import type { Tiers } from '../../core/difficulty/tiers.js';
import { formatSize } from '../../core/puzzle/size.js';
import { openPuzzles } from '../../formats/read-puzzles.js';
import type { FoundFile } from '../../support/files/find-files.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { mapInOrder } from '../../support/jobs/pool.js';
import { type ProvenPuzzle, type Proving, proveTask } from './prove-task.js';
import type { WantedSlot } from './schedule.js';

export interface PoolOptions {
  /** Take the pool's doubtful puzzles too. */
  readonly doubtful?: boolean;
}

/** The pool's puzzles of one size, tier and number of colours, in the order of their files. */
interface Shelf {
  /** `place` counts through all the files, and settles ties between shelves. */
  readonly puzzles: (ProvenPuzzle & { readonly place: number })[];
  taken: number;
}

/** A tier away counts as much as half or twice the size. This share of a doubling only breaks ties, by the tier. */
const TIER_STEP = 1.001;
/** The wrong kind, colour or black and white, counts as much as two tiers. Too many colours count as one. */
const KIND_STEP = 2;
/** Among pictures that fit the grid equally well, the one that fills more of it is nearer. */
const AREA_WEIGHT = 0.01;

/** The puzzles of `--pool` that no day has used yet. */
export class PicturePool {
  left = 0;
  /** How many doubtful puzzles were passed over. */
  doubtful = 0;
  /** How many tiles of mosaics were passed over: alone, a tile shows nothing. */
  tiles = 0;
  /** Why puzzles were passed over. */
  readonly flaws: string[] = [];
  private readonly shelves = new Map<string, Shelf>();

  constructor(
    private readonly tiers: Tiers,
    private readonly discardedIds: ReadonlySet<string>,
  ) {}

  /** Proves the files' puzzles, and holds the `most` of each size and tier that a run could take. */
  async stock(
    files: readonly FoundFile[],
    used: Iterable<number>,
    most: number,
    job: JobOptions & PoolOptions,
  ): Promise<void> {
    const seen = new Set(used);
    for await (const results of mapInOrder(proveTask, provingsOf(files, this.tiers, job), job)) {
      for (const result of results) {
        if (typeof result === 'string') this.flaws.push(result);
        if (typeof result === 'string' || seen.has(result.repeatKey)) continue;
        seen.add(result.repeatKey);
        const { id, source, difficulty, palette, mosaic } = result.puzzle;
        if (this.discardedIds.has(id)) continue;
        if (mosaic !== undefined && mosaic.columns * mosaic.rows > 1) {
          this.tiles++;
          continue;
        }
        if (source.doubtful && !job.doubtful) {
          this.doubtful++;
          continue;
        }
        this.left++;
        const key = `${formatSize(result.puzzle)} ${difficulty.tier} ${palette?.length}`;
        const shelf = this.shelves.get(key) ?? { puzzles: [], taken: 0 };
        if (shelf.puzzles.length < most) shelf.puzzles.push({ ...result, place: this.left });
        this.shelves.set(key, shelf);
      }
    }
  }

  /** The unused puzzle nearest to the slot in tier and size, or undefined once the pool is dry. */
  take(slot: WantedSlot): ProvenPuzzle | undefined {
    const [nearest] = [...this.shelves.values()]
      .filter(({ puzzles, taken }) => taken < puzzles.length)
      .map((shelf) => ({ shelf, distance: this.distance(shelf.puzzles[0], slot), next: shelf.puzzles[shelf.taken] }))
      .sort((a, b) => a.distance - b.distance || a.next.place - b.next.place);
    if (nearest === undefined) return undefined;
    this.left--;
    return nearest.shelf.puzzles[nearest.shelf.taken++];
  }

  private distance({ puzzle }: ProvenPuzzle, slot: WantedSlot): number {
    const across = puzzle.width / slot.size.width;
    const down = puzzle.height / slot.size.height;
    const tiersAway =
      slot.tier === undefined ? 0 : Math.abs(this.rankOf(puzzle.difficulty.tier) - this.rankOf(slot.tier));
    // `convert` fits a subject inside its size, so 15x11 is a picture of size 15.
    const doublingsAway = Math.abs(Math.log2(Math.max(across, down)));
    const colours = puzzle.palette?.length ?? 1;
    const coloursAway = colours > 1 === slot.colours > 1 ? Number(colours > slot.colours) : KIND_STEP;
    return coloursAway + tiersAway * TIER_STEP + doublingsAway + Math.abs(Math.log2(across / down)) * AREA_WEIGHT;
  }

  private rankOf(tier: string): number {
    return this.tiers.findIndex(({ name }) => name === tier);
  }
}

async function* provingsOf(
  files: readonly FoundFile[],
  tiers: Tiers,
  { onWarning }: JobOptions,
): AsyncGenerator<Proving> {
  for (const { path, name } of files) {
    for await (const batch of (await openPuzzles(path, { onWarning })).batches()) yield { batch, file: name, tiers };
  }
}
