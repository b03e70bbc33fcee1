import type { Draft } from '../../core/puzzle/draft.js';
import type { AnyPicture } from '../../core/puzzle/picture.js';
import { LIMITS } from '../../support/limits.js';
import type { Controls } from '../controls.js';
import { cellLength, type Grid, partOfGrid } from '../grid.js';
import { type Framing, framingsOf, keepsFrame } from '../scene/framings.js';
import { findPixelGrid } from '../scene/pixel-grid.js';
import { type Prospects, prospectsOf } from '../scene/prospects.js';
import type { Scene } from '../scene/scene.js';
import { draftIn } from '../search/pad.js';
import { leastInkFor, strokeWidth } from '../strokes.js';
import { cut, filledBounds } from './cut.js';
import { Judge, speckle } from './fidelity.js';
import { METHOD_NAMES, METHODS, type MethodName } from './methods.js';

/** A picture that a method drew, before any repair. */
export interface Candidate extends Draft<AnyPicture> {
  readonly method: MethodName | 'colour';
  /** Which of the method's inkings it comes from. */
  readonly inking: number;
  /** Where its cells lie on the image. */
  readonly grid: Grid;
  /** From 0 to 1: how well it keeps the image. */
  readonly fidelity: number;
  /** What candidates are ranked by: fidelity, less speckle and what else counts against it. */
  readonly merit: number;
}

/** Each is added to the cut. A bolder picture comes before a lighter one, since it is easier to solve. */
const NUDGES = [0, -0.08, 0.08];
const COST_OF_NUDGE = 0.025;
const COST_OF_SPECKLE = { inked: 2, painted: 1 };
/** A picture that leaves part of the grid unused has lost something at its edge. */
const COST_OF_SHRINKING = 0.3;

type Judged = Framing & { readonly judge: Judge };

/** Draws the candidates for one image. What the methods share is worked out once. */
export class Easel {
  protected readonly pixelGrid: Grid | undefined;
  readonly prospects: Prospects;
  /** About how wide a drawing's strokes are, in cells. */
  protected readonly stroke: number;
  protected readonly framings: readonly Judged[];

  constructor(
    protected readonly scene: Scene,
    protected readonly controls: Controls,
    thorough: boolean,
  ) {
    this.pixelGrid = findPixelGrid(scene, controls.size);
    const framings = framingsOf(scene, controls, thorough);
    const [{ grid: plain }] = framings;
    this.stroke = scene.foreground && scene.flat ? strokeWidth(scene.foreground.mask) / cellLength(plain) : 1;
    const leastInk = leastInkFor(this.stroke);
    this.framings = framings.map((framing) => ({ ...framing, judge: new Judge(scene, framing.grid, leastInk) }));
    this.prospects = prospectsOf(scene, plain);
  }

  /** A vector drawing that happens to fit a grid doesn't count: it may still be drawn another way. */
  get isPixelArt(): boolean {
    return this.pixelGrid !== undefined && !this.scene.raster.vector;
  }

  /** The candidates of every method that suits the image, best first. Pixel art is kept as it is or not at all. */
  suitedCandidates(): Candidate[] {
    const { scene, controls } = this;
    if (this.isPixelArt) return this.candidates('exact');
    if (controls.threshold !== undefined) return this.candidates('global');
    return METHOD_NAMES.filter((method) => METHODS[method].suits(scene) !== undefined)
      .flatMap((method) => this.candidates(method))
      .sort((a, b) => b.merit - a.merit);
  }

  /** Best first, with no picture twice. */
  candidates(method: MethodName): Candidate[] {
    const { scene, controls } = this;
    const { threshold, invert } = controls;
    const level = threshold === undefined ? undefined : threshold / 255;
    const inkings = METHODS[method].inkings(scene, { cell: cellLength(this.framings[0].grid), level });
    if (method === 'exact') {
      const grid = this.pixelGrid;
      if (grid === undefined) return [];
      const drawn = inkings.map(({ draw, handicap = 0 }, inking) => {
        const merit = 1 - handicap;
        return { ...trimmed(cut(draw(grid), 0.5, invert), grid), method, inking, fidelity: merit, merit };
      });
      return bestFirst(drawn);
    }
    // The global method reads a threshold as a lightness. For the others it moves the cut, and 128 leaves it be.
    const cuts = level === undefined ? NUDGES.map((nudge) => 0.5 + nudge) : [method === 'global' ? 0.5 : 1 - level];
    const leaning = METHODS[method].suits(scene) ?? 0;
    const all = inkings.flatMap(({ draw, handicap = 0 }, inking) =>
      this.framings.flatMap((framing) => {
        const ink = draw(framing.grid);
        return cuts.slice(0, handicap > 0 && !scene.flat ? 1 : undefined).map((at, turn) => {
          const against = handicap - leaning + (turn > 0 ? COST_OF_NUDGE : 0);
          return this.judged(cut(ink, at, invert, !scene.flat), framing, method, inking, against);
        });
      }),
    );
    return bestFirst(all);
  }

  /** A draft as a candidate. `against` is what its method knows to count against it. */
  protected judged(
    whole: Draft<AnyPicture>,
    framing: Judged,
    method: Candidate['method'],
    inking: number,
    against: number,
  ): Candidate {
    const { grid, handicap, judge } = framing;
    const draft = keepsFrame(this.scene, this.controls) ? { ...whole, grid } : trimmed(whole, grid);
    const likeness = judge.likeness(whole.picture);
    const unused = 1 - Math.max(draft.grid.width / grid.width, draft.grid.height / grid.height);
    const speckled = COST_OF_SPECKLE[method === 'colour' ? 'painted' : 'inked'] * speckle(whole.picture);
    // An inked photo's likeness rises with every speck of texture, so there the methods' own order decides.
    const worth = this.scene.photo && method !== 'colour' ? 1 : likeness;
    const merit = worth - handicap - against - COST_OF_SHRINKING * unused - speckled;
    return { ...draft, method, inking, fidelity: likeness * this.prospects.survival, merit };
  }
}

/** A draft and its grid, without an empty border. */
export function trimmed(draft: Draft<AnyPicture>, grid: Grid): Pick<Candidate, 'picture' | 'cost' | 'grid'> {
  const part = filledBounds(draft.picture);
  return { ...draftIn(draft, part), grid: partOfGrid(grid, part) };
}

/** Those that are large enough for a puzzle. Of pictures that are the same, the best scored stays. */
export function bestFirst(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  const decoder = new TextDecoder();
  return candidates
    .filter(({ picture }) => Math.min(picture.width, picture.height) >= LIMITS.smallestSideMade)
    .sort((a, b) => b.merit - a.merit)
    .filter(({ picture: { width, cells } }) => seen.size < seen.add(`${width}:${decoder.decode(cells)}`).size);
}
