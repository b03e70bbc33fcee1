import type { Rejection } from '../../core/puzzle/puzzle.js';
import { Tally } from '../../formats/pack/summary.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { FirstSightings } from '../../support/jobs/first-sightings.js';
import { counted } from '../../support/words.js';
import { type Admitted, admitted, type Outcome, type Rules } from './admit-task.js';
import { type HeldTile, MosaicGate, mosaicsAmong } from './mosaics.js';

/** `rejected` is read whole, so a pack gathered twice over must not list a million repeats. */
const MOST_LISTED = 100_000;

/** Takes a puzzle for the pack. `arrival` is its place among all that the run has read. */
type Keep = (puzzle: Admitted, arrival: number) => void;

/** What `pack` has met so far: it drops repeats, and keeps the counts and the list of rejections. */
export class Gathering {
  private readonly ids = new FirstSightings();
  private readonly mirrorKeys = new FirstSightings();
  readonly tally: Tally;
  private readonly listed: Rejection[] = [];
  private unlisted = 0;
  /** Tiles wait for the end, since any input may hold more of their mosaic. So does a puzzle that repeats one. */
  private readonly tiles: HeldTile[] = [];
  private readonly tileIds = new Set<string>();
  private readonly rivals: (Admitted & { readonly arrival: number })[] = [];
  private arrivals = 0;
  /** The inputs, by their places, of which a single puzzle was rejected or left out. */
  readonly shortened = new Set<number>();
  filtered = 0;

  constructor(
    private readonly rules: Rules,
    private readonly keep: Keep,
  ) {
    this.tally = new Tally(rules.tiers);
  }

  /** True once puzzles may be kept out of their order. */
  get holdsTiles(): boolean {
    return this.tiles.length > 0;
  }

  add(outcome: Outcome): void {
    const arrival = this.arrivals++;
    if (outcome.kind === 'tile') {
      this.tiles.push({ ...outcome, arrival });
      this.tileIds.add(outcome.puzzle.id);
    } else if (outcome.kind === 'admitted') {
      if (this.tileIds.has(outcome.id)) this.rivals.push({ ...outcome, arrival });
      else this.keepUnlessRepeat(outcome, arrival);
    } else {
      if (outcome.kind === 'filtered') this.filtered++;
      else this.reject(outcome.rejection);
      this.shortened.add(outcome.input);
    }
  }

  /** Decides on all that waits, in the order of its arrival. Call it after the last `add`. */
  settle(): void {
    const gate = new MosaicGate(this.rules, (id) => this.ids.has(id));
    const mosaics = mosaicsAmong(this.tiles).map((tiles) => ({ tiles, arrival: tiles[0].arrival }));
    for (const waiting of [...mosaics, ...this.rivals].sort((a, b) => a.arrival - b.arrival)) {
      if ('tiles' in waiting) this.settleMosaic(waiting.tiles, gate);
      else this.keepUnlessRepeat(waiting, waiting.arrival);
    }
  }

  private settleMosaic(tiles: readonly HeldTile[], gate: MosaicGate): void {
    const fate = gate.fateOf(tiles);
    if (fate.kind === 'filtered') this.filtered += tiles.length;
    if (fate.kind === 'rejected') this.reject({ file: tiles[0].file, reason: fate.reason, message: fate.message });
    if (fate.kind !== 'kept') return;
    for (const tile of fate.tiles) this.take(admitted(tile.puzzle, tile.mendedCells, tile, this.rules), tile.arrival);
    const kept = new Set(fate.tiles.map(({ arrival }) => arrival));
    for (const { file, index, puzzle, arrival } of tiles) {
      if (kept.has(arrival)) continue;
      this.reject({
        file,
        reason: 'repeat',
        message: `${puzzleName(index, puzzle)} is a tile that its mosaic has already`,
      });
    }
  }

  private keepUnlessRepeat(puzzle: Admitted, arrival: number): void {
    const { id, mirrorKey, file, input, index } = puzzle;
    const same = this.ids.has(id);
    if (same || (mirrorKey !== undefined && this.mirrorKeys.has(mirrorKey))) {
      const message = `${puzzleName(index, { id })} is ${same ? 'the same picture as' : 'a mirror image of'} an earlier puzzle`;
      this.reject({ file, reason: 'repeat', message });
      this.shortened.add(input);
    } else this.take(puzzle, arrival);
  }

  private take(puzzle: Admitted, arrival: number): void {
    this.ids.add(puzzle.id);
    if (puzzle.mirrorKey !== undefined) this.mirrorKeys.add(puzzle.mirrorKey);
    this.tally.keep(puzzle.tier, puzzle.mendedCells);
    this.keep(puzzle, arrival);
  }

  reject(rejection: Rejection): void {
    this.tally.reject(rejection.reason);
    if (this.listed.length < MOST_LISTED) this.listed.push(rejection);
    else this.unlisted++;
  }

  rejected(): Rejection[] {
    const message = `${counted(this.unlisted, 'further rejection')} not listed`;
    return this.unlisted === 0 ? this.listed : [...this.listed, { file: '', reason: 'unlisted', message }];
  }
}
