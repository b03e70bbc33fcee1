import type { Draft } from '../../core/puzzle/draft.js';
import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Reveal } from '../../core/puzzle/puzzle.js';
import type { Canvas } from './canvas.js';
import { toReveal } from './colours.js';
import { flipCosts } from './flip-costs.js';
import { reduceColours } from './reduce.js';

/** The finished canvas in at most so many colours. In one, the rest are kept for the reveal. */
export function draftOf(canvas: Canvas, title: string, colours = 1): Draft<AnyPicture> {
  const { width, height, ink } = canvas;
  return new Painted(canvas, colours === 1 ? { width, height, cells: ink } : reduceColours(canvas, colours), title);
}

/** A search throws most drafts away after one solve, so costs and the reveal wait until they are asked for. */
class Painted implements Draft<AnyPicture> {
  private costs: Float32Array | undefined;

  constructor(
    private readonly canvas: Canvas,
    readonly picture: AnyPicture,
    readonly title: string,
  ) {}

  get cost(): Float32Array {
    this.costs ??= flipCosts(this.picture, this.canvas);
    return this.costs;
  }

  get reveal(): Reveal | undefined {
    return this.picture.palette === undefined ? toReveal(this.canvas.colours, this.canvas.width) : undefined;
  }
}
