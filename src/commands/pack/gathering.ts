import type { Rejection } from '../../core/puzzle/puzzle.js';
import { Spool } from '../../formats/pack/spool.js';
import { Tally } from '../../formats/pack/summary.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import type { PackWriter } from '../../formats/pack/writer.js';
import { FirstSightings } from '../../support/jobs/first-sightings.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { counted } from '../../support/words.js';
import { mosaicsAmong } from '../shared/mosaics.js';
import { type Admitted, admitted, FILTERED, type Outcome, type ReadTile, type Rules } from './admit-task.js';
import { MosaicGate } from './mosaics.js';
import type { PackInput } from './open-inputs.js';
import { Order } from './sort-keys.js';

/** `rejected` is read whole, so a pack gathered twice over must not list a million repeats. */
const MOST_LISTED = 100_000;

/** Where a puzzle was read, and its place among all that the run has read. */
type Arrival = { readonly input: PackInput; readonly arrival: number };

/** What `pack` has met so far: it drops repeats, writes the rest in order, and counts. Call `close` in a `finally`. */
export class Gathering {
  readonly tally: Tally;
  filtered = 0;
  private readonly ids = new FirstSightings();
  private readonly mirrorKeys = new FirstSightings();
  private readonly listed: Rejection[] = [];
  private unlisted = 0;
  private arrivals = 0;
  /** Tiles wait for the end, since any input may hold more of their mosaic. So does a puzzle that repeats one. */
  private readonly tiles: (ReadTile & Arrival)[] = [];
  private readonly tileIds = new Set<string>();
  private readonly rivals: (Admitted & Arrival)[] = [];
  /** Once puzzles may be kept out of their order, they wait in a file, and memory holds only their keys. */
  private spool: Spool | undefined;
  private readonly order = new Order();

  constructor(
    private readonly rules: Rules,
    private readonly writer: PackWriter,
  ) {
    this.tally = new Tally(rules.tiers);
  }

  /** Returns whether the puzzle is kept already. */
  add(outcome: Outcome, input: PackInput, arrival = this.arrivals++): boolean {
    if (outcome === FILTERED) this.filtered++;
    else if ('reason' in outcome) this.reject({ file: input.recordedName, ...outcome });
    else if ('mosaic' in outcome) {
      this.tiles.push({ ...outcome, input, arrival });
      this.tileIds.add(outcome.puzzle.id);
    } else if (this.tileIds.has(outcome.id)) this.rivals.push({ ...outcome, input, arrival });
    else {
      const { id, mirrorKey, index } = outcome;
      const same = this.ids.has(id);
      if (!same && (mirrorKey === undefined || !this.mirrorKeys.has(mirrorKey))) return this.keep(outcome, arrival);
      const message = `${puzzleName(index, { id })} is ${same ? 'the same picture as' : 'a mirror image of'} an earlier puzzle`;
      this.add({ reason: 'repeat', message }, input);
    }
    return false;
  }

  /** Decides on all that waits, in the order of its arrival, and writes it. */
  async finish(reverse: boolean, signal?: AbortSignal): Promise<void> {
    const gate = new MosaicGate(this.rules, (id) => this.ids.has(id));
    const mosaics = mosaicsAmong(this.tiles, ({ input }) => input).map((tiles) => ({ ...tiles[0], tiles }));
    this.tileIds.clear();
    for (const waiting of [...mosaics, ...this.rivals].sort((a, b) => a.arrival - b.arrival)) {
      if ('tiles' in waiting) this.addMosaic(waiting.tiles, gate);
      else this.add(waiting, waiting.input, waiting.arrival);
    }
    if (this.spool === undefined) return;
    for (const line of this.order.sorted(reverse)) {
      this.writer.addJson(this.spool.line(line));
      await giveWay(signal);
    }
  }

  close(): void {
    this.spool?.close();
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

  private addMosaic(tiles: readonly (ReadTile & Arrival)[], gate: MosaicGate): void {
    const passed = gate.pass(tiles);
    if (passed === FILTERED) this.filtered += tiles.length;
    else if ('reason' in passed) this.add(passed, tiles[0].input);
    else {
      for (const tile of passed) this.keep(admitted(tile, this.rules), tile.arrival);
      const kept = new Set(passed.map(({ arrival }) => arrival));
      for (const { input, index, puzzle } of tiles.filter(({ arrival }) => !kept.has(arrival))) {
        const message = `${puzzleName(index, puzzle)} is a tile that its mosaic has already`;
        this.add({ reason: 'repeat', message }, input);
      }
    }
  }

  private keep({ id, mirrorKey, tier, mendedCells, json, sortValues, likeness }: Admitted, arrival: number): true {
    this.ids.add(id);
    if (mirrorKey !== undefined) this.mirrorKeys.add(mirrorKey);
    this.tally.keep(tier, mendedCells);
    if (sortValues.length === 0 && this.tiles.length === 0) this.writer.addJson(json);
    else {
      this.spool ??= new Spool();
      this.spool.add(json);
      this.order.add(sortValues, arrival, likeness);
    }
    return true;
  }
}
