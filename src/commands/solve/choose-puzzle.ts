import { puzzleId } from '../../core/puzzle/id.js';
import type { StatedPuzzle } from '../../core/puzzle/puzzle.js';
import { openPuzzles, type PuzzleFile, puzzlesIn } from '../../formats/read-puzzles.js';
import { badOption, NonoforgeError, quote } from '../../support/errors.js';
import { wholeNumber } from '../../support/options.js';
import { counted, grouped } from '../../support/words.js';
import type { SolveOptions } from './options.js';

interface ChosenPuzzle {
  readonly puzzle: StatedPuzzle;
  readonly id: string;
  readonly number: number;
}

const MOST_NUMBER = 1_000_000_000;

export async function choosePuzzle(choice: SolveOptions): Promise<ChosenPuzzle> {
  const { id, number, onSeveral, signal } = choice;
  if (id !== undefined && number !== undefined) throw new NonoforgeError('--id and --number: give one or the other');
  if (id !== undefined && (typeof id !== 'string' || id.trim() === '')) throw badOption('--id', "a puzzle's id", id);
  const wanted = number === undefined ? 1 : wholeNumber('--number', number, 1, MOST_NUMBER);
  const file = await openPuzzles(choice.input, choice);
  if (id !== undefined) return withId(file, id.trim(), signal);

  const puzzles = puzzlesOf(file, signal);
  let count = 0;
  for await (const candidate of puzzles) {
    if (++count < wanted) continue;
    if (!(await puzzles.next()).done && number === undefined) onSeveral?.();
    return candidate;
  }
  throw new NonoforgeError(`${file.name}: there is no puzzle ${grouped(wanted)}: it holds ${counted(count, 'puzzle')}`);
}

async function withId(file: PuzzleFile, id: string, signal: AbortSignal | undefined): Promise<ChosenPuzzle> {
  const start = id.toLowerCase();
  const partial: ChosenPuzzle[] = [];
  for await (const candidate of puzzlesOf(file, signal)) {
    if (candidate.id === id) return candidate;
    const isNew = partial.length < 2 && candidate.id !== partial[0]?.id;
    if (isNew && candidate.id.toLowerCase().startsWith(start)) partial.push(candidate);
  }
  if (partial.length === 1) return partial[0];
  const cause =
    partial.length === 0
      ? `no puzzle has the id ${quote(id)}; "nonoforge check --json" lists the ids`
      : `several ids begin with ${quote(id)}, such as ${partial[0].id} and ${partial[1].id}; give more of it`;
  throw new NonoforgeError(`${file.name}: ${cause}`);
}

async function* puzzlesOf(file: PuzzleFile, signal: AbortSignal | undefined): AsyncGenerator<ChosenPuzzle> {
  for await (const batch of file.batches()) {
    signal?.throwIfAborted();
    for (const [offset, puzzle] of puzzlesIn(batch).entries()) {
      yield { puzzle, id: puzzle.stored?.id ?? puzzleId(puzzle), number: batch.first + offset + 1 };
    }
  }
}
