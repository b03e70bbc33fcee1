import { colourAt } from '../../puzzle/palette.js';
import { countBits } from '../bits.js';
import { type Candidates, coloursAmong } from '../candidates.js';
import type { Pausable } from './pausable.js';
import type { OpenLine, Remainder } from './remainder.js';
import { FALSE, SatSolver, TRUE } from './sat/sat-solver.js';

/**
 * What is left of a puzzle, as clauses. There is a variable for each open candidate of a cell, and one for each statement
 * "this run starts at or before this position". With the second kind, one learnt clause can rule out a whole family
 * of placements, which clauses about cells alone can't.
 */
export class Formula {
  readonly solver: SatSolver;
  /** For each cell, the literal "it has the last of its candidates". Those for the earlier ones follow it. */
  private readonly cellLiterals: Int32Array;
  /** For each run of each line, the literal "it starts at its leftmost". Those for later positions follow it. */
  private readonly firstLiterals: readonly (readonly number[])[];

  constructor(private readonly remainder: Remainder) {
    let variables = 1;
    this.cellLiterals = Int32Array.from(remainder.cells, (cell) => {
      // Of two candidates, one is the other's opposite.
      const own = countBits(cell) > 2 ? countBits(cell) : countBits(cell) - 1;
      variables += own;
      return own === 0 ? TRUE : 2 * (variables - own);
    });
    this.firstLiterals = remainder.lines.map(({ runs }) =>
      runs.map(({ leftmost, rightmost }) => {
        variables += rightmost - leftmost;
        return 2 * (variables - (rightmost - leftmost));
      }),
    );
    this.solver = new SatSolver(variables);
  }

  /** Writes the clauses. */
  *build(): Pausable<void> {
    for (const [cell, candidates] of this.remainder.cells.entries()) {
      if (countBits(candidates) > 2)
        this.requireOneOf(coloursAmong(candidates).map((colour) => this.has(cell, colour)));
      if (cell % this.remainder.width === 0) yield;
    }
    for (const [index, line] of this.remainder.lines.entries()) {
      this.describeLine(line, index);
      yield;
    }
  }

  /** The solution that the solver has just found, cell by cell. */
  solution(): Candidates[] {
    return this.remainder.cells.map((candidates, cell) => {
      const colour = coloursAmong(candidates).find((each) => this.solver.holds(this.has(cell, each)));
      return 1 << (colour ?? 0);
    });
  }

  /** Rules a solution out, and steers the search towards it, since a second one is usually close by. */
  exclude(picture: readonly string[]): void {
    const marks = picture.join('');
    const colours = Array.from(marks, (mark) => colourAt(mark));
    this.solver.require(colours.map((colour, cell) => this.has(cell, colour) ^ 1));
    const starts = this.remainder.lines.map(({ first, stride, length }) => {
      const at = (position: number): number => (position < 0 ? 0 : colours[first + position * stride]);
      return Array.from({ length }, (_, position) => position).filter(
        (position) => at(position) > 0 && at(position) !== at(position - 1),
      );
    });
    this.leanTowards(colours, starts);
  }

  /** Steers the search: each cell is tried in the colour given first, and each run of each line at the start given. */
  leanTowards(colours: ArrayLike<number>, starts: readonly (readonly number[])[]): void {
    const { solver, firstLiterals, remainder } = this;
    for (let cell = 0; cell < colours.length; cell++) solver.advise(this.has(cell, colours[cell]));
    for (const [line, { runs }] of remainder.lines.entries()) {
      for (const [run, { leftmost, rightmost }] of runs.entries()) {
        for (let position = leftmost; position < rightmost; position++) {
          const literal = firstLiterals[line][run] + 2 * (position - leftmost);
          solver.advise(starts[line][run] <= position ? literal : literal ^ 1);
        }
      }
    }
  }

  /** The literal "this cell has this colour". */
  private has(cell: number, colour: number): number {
    const candidates = this.remainder.cells[cell];
    if (((candidates >> colour) & 1) === 0) return FALSE;
    const later = countBits(candidates >> (colour + 1));
    return this.cellLiterals[cell] + (countBits(candidates) > 2 ? 2 * later : later);
  }

  private requireOneOf(literals: readonly number[]): void {
    this.solver.require(literals);
    for (const [at, one] of literals.entries())
      for (const other of literals.slice(0, at)) this.solver.require([one ^ 1, other ^ 1]);
  }

  private describeLine({ first, stride, length, runs }: OpenLine, index: number): void {
    const { solver } = this;
    const has = (position: number, colour: number): number => this.has(first + position * stride, colour);
    const startsBy = (run: number, position: number): number => {
      if (run < 0) return TRUE;
      if (run === runs.length || position < runs[run].leftmost) return FALSE;
      if (position >= runs[run].rightmost) return TRUE;
      return this.firstLiterals[index][run] + 2 * (position - runs[run].leftmost);
    };
    const endsBefore = (run: number, position: number): number => startsBy(run, position - (runs[run]?.size ?? 0));

    for (const [run, { size, colour, leftmost, rightmost }] of runs.entries()) {
      const gap = runs[run - 1]?.colour === colour ? 1 : 0;
      for (let position = leftmost; position < rightmost; position++) {
        solver.require([startsBy(run, position) ^ 1, startsBy(run, position + 1)]);
        solver.require([startsBy(run, position) ^ 1, endsBefore(run - 1, position - gap)]);
      }
      // A cell is filled where a run has started and not ended.
      for (let position = leftmost; position < rightmost + size; position++) {
        solver.require([startsBy(run, position) ^ 1, endsBefore(run, position), has(position, colour)]);
      }
    }
    // A cell is empty where one run has ended and the next has not started.
    for (let next = 0; next <= runs.length; next++) {
      const earliest = next === 0 ? 0 : runs[next - 1].leftmost + runs[next - 1].size;
      for (let position = earliest; position < (runs[next]?.rightmost ?? length); position++) {
        solver.require([endsBefore(next - 1, position) ^ 1, startsBy(next, position), has(position, 0)]);
      }
    }
  }
}
