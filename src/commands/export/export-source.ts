import type { Retitler } from '../../art/retitle.js';
import type { PuzzleFile } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { mapInOrder } from '../../support/jobs/pool.js';
import { MosaicNames } from './mosaics.js';
import { type BatchToExamine, EXAMINE, type Examined, nameOf, type Rules, type SoundPuzzle } from './prove-task.js';

/** What one reading of the file came to. */
class ExportTally {
  chosen = 0;
  heldBack = 0;
  earlier = 0;
  readonly leftOut: string[] = [];
  readonly warnings: string[] = [];
}

/** The puzzles of a file that an export takes, each proven again from its clues. */
export class ExportSource {
  /** Of the latest reading. */
  tally = new ExportTally();

  constructor(
    readonly file: PuzzleFile,
    readonly rules: Rules,
    private readonly job: JobOptions,
    private readonly retitler?: Retitler,
  ) {}

  /** For players: only the sound puzzles. */
  async *sound(): AsyncGenerator<SoundPuzzle> {
    for await (const examined of this.read()) {
      const { index, origin, puzzle, flaw, correction } = examined;
      const { solution, tier } = puzzle;
      if (solution === undefined || tier === undefined) {
        this.tally.leftOut.push(this.about(examined, `left out, since ${flaw}`));
        continue;
      }
      if (correction !== undefined) this.tally.warnings.push(this.about(examined, correction));
      this.tally.chosen++;
      yield { index, origin, puzzle: { ...puzzle, title: this.titleOf(examined), solution, tier } };
    }
  }

  /** For other programs, where an editor may well want to mend a flawed puzzle: all of them. */
  async *all(): AsyncGenerator<Examined> {
    for await (const examined of this.read()) {
      const { flaw } = examined;
      if (flaw !== undefined) this.tally.warnings.push(this.about(examined, `its clues are written, but ${flaw}`));
      this.tally.chosen++;
      yield { ...examined, puzzle: { ...examined.puzzle, title: this.titleOf(examined) } };
    }
  }

  /** Whether the file has just one puzzle. It reads no further than the second. */
  async holdsOne(): Promise<boolean> {
    let count = 0;
    for await (const batch of this.file.batches()) {
      count += ('puzzles' in batch ? batch.puzzles : batch.texts).length;
      if (count > 1) break;
    }
    return count === 1;
  }

  private titleOf({ puzzle: { title }, source }: Examined): string | undefined {
    return this.retitler?.titleOf({ title, source }) ?? title;
  }

  private about(examined: Examined, message: string): string {
    return `${this.file.name}: ${nameOf(examined)}: ${message}`;
  }

  private async *read(): AsyncGenerator<Examined> {
    this.tally = new ExportTally();
    const names = new MosaicNames();
    let [due, dated] = [0, 0];
    for await (const { examined, earlier, later } of mapInOrder(EXAMINE, this.tasks(), this.job)) {
      this.tally.heldBack += later;
      this.tally.earlier += earlier;
      due += examined.length;
      dated += earlier + later + examined.filter(({ puzzle }) => puzzle.date !== undefined).length;
      yield* examined.map((one) => names.restored(one));
    }
    if (due + dated === 0) throw new NonoforgeError(`${this.file.name}: it holds no puzzles`);
    const { askedBy } = this.rules;
    if (askedBy !== undefined && dated === 0) {
      throw new NonoforgeError(`--${askedBy}: it needs a calendar, and no puzzle in ${this.file.name} has a date`);
    }
  }

  private async *tasks(): AsyncGenerator<BatchToExamine> {
    for await (const batch of this.file.batches()) yield { batch, rules: this.rules };
  }
}
