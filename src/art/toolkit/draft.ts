import type { Draft } from '../../core/puzzle/draft.js';
import type { AnyPicture, Picture } from '../../core/puzzle/picture.js';
import type { Reveal } from '../../core/puzzle/puzzle.js';
import type { Canvas } from './canvas.js';
import { toReveal } from './colours.js';
import { reduceColours } from './reduce.js';

/** The finished canvas in at most so many colours. In one, the rest are kept for the reveal. */
export function draftOf(canvas: Canvas, title: string, colours = 1): Draft<AnyPicture> {
  if (colours === 1) return new Inked(canvas, title);
  return { picture: reduceColours(canvas, colours), cost: canvas.costs(), title };
}

/** Steering throws most drafts away, and only the one that it keeps needs a reveal. */
class Inked implements Draft {
  readonly picture: Picture;
  readonly cost: Float32Array;

  constructor(
    private readonly canvas: Canvas,
    readonly title: string,
  ) {
    this.picture = { width: canvas.width, height: canvas.height, cells: canvas.ink };
    this.cost = canvas.costs();
  }

  get reveal(): Reveal {
    return toReveal(this.canvas.colours, this.canvas.width);
  }
}
