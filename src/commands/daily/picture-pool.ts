import { formatSize } from '../../core/puzzle/size.js';
import { remembered } from '../../support/group-by.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { type ProvenPuzzle, provenPuzzles } from '../shared/proven.js';
import type { Extension } from './recipe.js';
import type { WantedSlot } from './schedule.js';

/** What the pool holds that no day may take. */
export interface PassedOver {
  /** Why puzzles in it were passed over, one sentence each. */
  skipped: readonly string[];
  /** How many were passed over because `convert` marked them doubtful. Absent where none was. */
  doubtful?: number;
  /** How many were passed over because they are tiles of a mosaic, which show nothing alone. Absent where none was. */
  tiles?: number;
}

/** Puzzles of one size, tier and number of colours. `place` counts through all the files, and settles ties. */
type Shelf = (ProvenPuzzle & { readonly place: number })[];

/** A tier away counts as much as half or twice the size. This share of a doubling only breaks ties, by the tier. */
const TIER_STEP = 1.001;
/** The wrong kind, colour or black and white, counts as much as two tiers. Too many colours count as one. */
const KIND_STEP = 2;
/** Among pictures that fit the grid equally well, the one that fills more of it is nearer. */
const AREA_WEIGHT = 0.01;

/** The puzzles of `--pool` that no day has used yet. */
export class PicturePool {
  left = 0;
  private readonly shelves = new Map<string, Shelf>();

  constructor(private readonly run: Extension) {}

  /** Proves the files' puzzles, and holds the `most` of each size and tier that a run could take. */
  async stock(used: Iterable<number>, most: number, job: JobOptions): Promise<Readonly<PassedOver>> {
    const { poolFiles, tiers, doubtful, discards } = this.run;
    const seen = new Set(used);
    const discarded = new Set(discards.map(({ id }) => id));
    const passed: PassedOver & { skipped: string[] } = { skipped: [] };
    for await (const result of provenPuzzles(poolFiles, tiers, job)) {
      if (typeof result === 'string') passed.skipped.push(result);
      if (typeof result === 'string' || seen.has(result.repeatKey)) continue;
      seen.add(result.repeatKey);
      const { id, source, difficulty, palette, mosaic } = result.puzzle;
      if (discarded.has(id)) continue;
      if (mosaic !== undefined && mosaic.columns * mosaic.rows > 1) passed.tiles = (passed.tiles ?? 0) + 1;
      else if (source.doubtful && !doubtful) passed.doubtful = (passed.doubtful ?? 0) + 1;
      else {
        const kind = `${formatSize(result.puzzle)} ${difficulty.tier} ${palette?.length}`;
        const shelf = remembered(this.shelves, kind, (): Shelf => []);
        if (shelf.length < most) shelf.push({ ...result, place: this.left });
        this.left++;
      }
    }
    // Taking from the end is quick, however long the shelf.
    for (const shelf of this.shelves.values()) shelf.reverse();
    return passed;
  }

  /** The unused puzzle nearest to the slot in tier and size, or undefined once the pool is dry. */
  take(slot: WantedSlot): ProvenPuzzle | undefined {
    const [nearest] = [...this.shelves.values()]
      .flatMap((shelf) => shelf.slice(-1).map((next) => ({ shelf, next, distance: this.distance(next, slot) })))
      .sort((a, b) => a.distance - b.distance || a.next.place - b.next.place);
    if (nearest !== undefined) this.left--;
    return nearest?.shelf.pop();
  }

  private distance({ puzzle }: ProvenPuzzle, slot: WantedSlot): number {
    const across = puzzle.width / slot.size.width;
    const down = puzzle.height / slot.size.height;
    const rankOf = (tier: string): number => this.run.tiers.findIndex(({ name }) => name === tier);
    const tiersAway = slot.tier === undefined ? 0 : Math.abs(rankOf(puzzle.difficulty.tier) - rankOf(slot.tier));
    // `convert` fits a subject inside its size, so 15x11 is a picture of size 15.
    const doublingsAway = Math.abs(Math.log2(Math.max(across, down)));
    const colours = puzzle.palette?.length ?? 1;
    const coloursAway = colours > 1 === slot.colours > 1 ? Number(colours > slot.colours) : KIND_STEP;
    return coloursAway + tiersAway * TIER_STEP + doublingsAway + Math.abs(Math.log2(across / down)) * AREA_WEIGHT;
  }
}
