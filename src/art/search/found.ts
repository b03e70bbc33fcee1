import { bareJson } from '../../core/forge/bare-json.js';
import type { Proven } from '../../core/forge/forge.js';
import { toPuzzle } from '../../core/forge/to-puzzle.js';
import type { Draft } from '../../core/puzzle/draft.js';
import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Puzzle, Source } from '../../core/puzzle/puzzle.js';
import { mirrorKey } from '../../core/puzzle/symmetry.js';

/** A drawn and proven picture. Its record is made only when asked for, since a pack needs just the JSON. */
export class Found {
  readonly found = true;
  /** Shared with the puzzle's mirror images, which count as repeats. */
  readonly repeatKey: number;
  readonly source: Source;

  constructor(
    readonly proven: Proven<AnyPicture>,
    private readonly draft: Draft<AnyPicture>,
    style: string,
    subject: string | undefined,
  ) {
    this.repeatKey = mirrorKey(proven.picture);
    this.source = { kind: 'generated', style, subject, changedCells: proven.changedCells };
  }

  /** The picture before repair and steering. */
  get original(): AnyPicture {
    return this.draft.picture;
  }

  get puzzle(): Puzzle {
    return toPuzzle(this.proven, this.source, this.draft);
  }

  get json(): string {
    const { picture, difficulty } = this.proven;
    const isBare = picture.palette === undefined && this.draft.title === undefined && this.draft.reveal === undefined;
    return isBare ? bareJson(picture, difficulty, this.source) : JSON.stringify(this.puzzle);
  }
}
