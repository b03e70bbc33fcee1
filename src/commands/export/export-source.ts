import type { Retitler } from '../../art/retitle.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import type { PuzzleFile } from '../../formats/read-puzzles.js';
import { titleOf } from '../../image/title.js';
import { NonoforgeError } from '../../support/errors.js';
import type { JobOptions } from '../../support/jobs/job.js';
import { proveFiles } from '../shared/prove-files.js';
import { type Examined, prove, type Rules, type SoundPuzzle } from './prove-task.js';

/** The puzzles of a file that an export takes, each proven again from its clues. They can be read once. */
export class ExportSource {
  readonly tally = { chosen: 0, heldBack: 0, earlier: 0, leftOut: [] as string[], warnings: [] as string[] };
  private readonly mosaicNames = new Set<string>();

  constructor(
    readonly file: PuzzleFile,
    readonly rules: Rules,
    private readonly job: JobOptions,
    private readonly retitler?: Retitler,
  ) {}

  /** For players: only the sound puzzles. */
  sound(): AsyncIterable<SoundPuzzle> {
    return this.read(true) as AsyncIterable<SoundPuzzle>;
  }

  /** Other programs get flawed puzzles too, since an editor may well want to mend one. */
  async *read(forPlayers = false): AsyncGenerator<Examined> {
    const { file, rules, tally } = this;
    let [isEmpty, isDated] = [true, false];
    for await (const { results } of proveFiles(prove, [{ file, rules }], async (input) => input, this.job)) {
      for (const examined of results) {
        isEmpty = false;
        isDated ||= typeof examined === 'string' || examined.puzzle.date !== undefined;
        if (typeof examined === 'string') tally[examined]++;
        else if (this.takes(examined, forPlayers)) yield { ...examined, puzzle: this.titled(examined) };
      }
    }
    if (isEmpty) throw new NonoforgeError(`${file.name}: it holds no puzzles`);
    if (rules.askedBy !== undefined && !isDated) {
      throw new NonoforgeError(`--${rules.askedBy}: it needs a calendar, and no puzzle in ${file.name} has a date`);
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

  private takes({ index, puzzle, flaw, correction }: Examined, forPlayers: boolean): boolean {
    const { tally, file } = this;
    const about = (message: string): string => `${file.name}: ${puzzleName(index, puzzle)}: ${message}`;
    if (flaw && forPlayers) {
      tally.leftOut.push(about(`left out, since ${flaw}`));
      return false;
    }
    if (flaw) tally.warnings.push(about(`its clues are written, but ${flaw}`));
    if (correction && forPlayers) tally.warnings.push(about(correction));
    tally.chosen++;
    return true;
  }

  private titled({ puzzle, source, tile }: Examined): Examined['puzzle'] {
    const { mosaic } = puzzle;
    const title = this.retitler?.titleOf({ title: puzzle.title, source }) ?? puzzle.title;
    if (mosaic !== undefined) this.mosaicNames.add(mosaic.name);
    // A mosaic that was stored under its path gets the title that it shared, where an earlier mosaic shows it anyway.
    const name = mosaic?.name === '' ? titleOf(tile?.image ?? '') : undefined;
    if (mosaic === undefined || name === undefined || !this.mosaicNames.has(name)) return { ...puzzle, title };
    const isBare = /^\d+\/\d+$/.test(title ?? '');
    return { ...puzzle, title: isBare ? `${name} ${title}` : title, mosaic: { ...mosaic, name } };
  }
}
