import type { Draft } from '../puzzle/draft.js';
import { type AnyPicture, copyPicture } from '../puzzle/picture.js';
import type { Board } from '../solver/board.js';
import { sharedBoard } from '../solver/boards.js';
import { commonestOtherNeighbour } from './neighbours.js';

const SHARE_OF_A_SOLVE = 1 / 8;

/** A change to one cell, with what it takes to undo it. */
export interface Move {
  readonly cell: number;
  readonly was: number;
}

/** A copy of a draft's picture under repair or steering, with the board that holds its clues. */
export class Workpiece<Kind extends AnyPicture = AnyPicture> {
  readonly picture: Kind;
  readonly board: Board;
  /** How many cells differ from the draft. */
  changes = 0;
  /** How many times the picture was solved: the unit in which searches are bounded, since time would vary. */
  solves = 0;

  constructor(
    readonly draft: Draft<Kind>,
    readonly dearestFlip = Number.POSITIVE_INFINITY,
  ) {
    this.picture = copyPicture(draft.picture);
    this.board = sharedBoard(this.picture);
    this.board.loadPicture(this.picture);
  }

  isChanged(cell: number): boolean {
    return this.picture.cells[cell] !== this.draft.picture.cells[cell];
  }

  changedCells(): number[] {
    const changed: number[] = [];
    for (let cell = 0; changed.length < this.changes; cell++) if (this.isChanged(cell)) changed.push(cell);
    return changed;
  }

  /** What `change` would make of a cell. */
  alternativeTo(cell: number): number {
    const { picture, draft } = this;
    if (picture.palette === undefined) return picture.cells[cell] ^ 1;
    if (this.isChanged(cell)) return draft.picture.cells[cell];
    // Taking a neighbour's colour only moves an edge.
    return commonestOtherNeighbour(picture, cell) ?? Number(picture.cells[cell] === 0);
  }

  /** Gives a cell its other value: the draft's, where it is changed already. */
  change(cell: number): Move {
    const move = { cell, was: this.picture.cells[cell] };
    this.paint(cell, this.alternativeTo(cell));
    return move;
  }

  undo({ cell, was }: Move): void {
    this.paint(cell, was);
  }

  private paint(cell: number, value: number): void {
    this.changes -= Number(this.isChanged(cell));
    this.board.paint(this.picture, cell, value);
    this.changes += Number(this.isChanged(cell));
  }

  /** Carries on from the known cells, which is quick and proves nothing. */
  solveOn(): void {
    // A cell may just have been given a colour that was ruled out for it.
    if (this.picture.palette !== undefined) this.board.clear();
    this.solves += this.picture.palette === undefined ? SHARE_OF_A_SOLVE : 1;
    this.board.propagate();
  }

  /** Solves from an empty grid. True where the picture is no-guess. */
  solve(): boolean {
    this.solves++;
    return this.board.solveAfresh();
  }
}
