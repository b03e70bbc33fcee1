import { spreadApart } from '../../core/puzzle/palette.js';
import { usesSeveralColours } from '../../core/puzzle/picture.js';
import { type Grid, partOfGrid } from '../grid.js';
import { bestFirst, type Candidate, COST_OF_SHRINKING, Easel } from '../mono/candidates.js';
import { filledBounds } from '../mono/cut.js';
import { speckle } from '../mono/fidelity.js';
import type { MethodName } from '../mono/methods.js';
import { paintPhoto } from '../photo/paint.js';
import { cellsOf } from '../pixel-art/cells.js';
import { wholeBox } from '../raster.js';
import { keepsFrame } from '../scene/framings.js';
import { draftIn } from '../search/pad.js';
import { plainGroundOf } from './background.js';
import { paintDrawing } from './drawing.js';
import type { Painting } from './painting.js';
import { settle } from './settle.js';
import { paintSprite } from './sprite.js';

const COST_OF_SPECKLE = 1;

/** Draws an image in several colours. Where one colour tells the picture, the black-and-white methods draw it. */
export class ColourEasel extends Easel {
  override suitedCandidates(): Candidate[] {
    if (this.isPixelArt) return this.candidates('exact');
    return inColour([...this.exactly(), ...this.painted()]) ?? super.suitedCandidates();
  }

  override candidates(method: MethodName): Candidate[] {
    return (method === 'exact' ? inColour(this.exactly()) : undefined) ?? super.candidates(method);
  }

  private exactly(): Candidate[] {
    const { scene, controls, pixelGrid: grid } = this;
    if (grid === undefined) return [];
    const painting = paintSprite(cellsOf(scene.raster, grid), plainGroundOf(scene), controls.colours);
    // A vector icon that happens to fit the grid is no pixel art, and its colours must stand apart like any other's.
    const hues = [painting.background, ...painting.palette];
    const [background, ...palette] = this.isPixelArt ? hues : spreadApart(hues);
    return [{ ...draw({ ...painting, background, palette }, grid), method: 'exact', inking: 0, fidelity: 1, merit: 1 }];
  }

  private painted(): Candidate[] {
    const { scene, controls, framings, prospects } = this;
    const painting = (scene.flat ? paintDrawing : paintPhoto)(scene, controls.colours, framings[0].grid);
    return framings.map(({ grid, handicap, judge }) => {
      const { whole, ...draft } = draw(painting, grid, keepsFrame(scene, controls));
      const likeness = judge.likeness(whole);
      const unused = 1 - Math.max(draft.grid.width / grid.width, draft.grid.height / grid.height);
      const merit = likeness - handicap - COST_OF_SHRINKING * unused - COST_OF_SPECKLE * speckle(whole);
      return { ...draft, method: 'colour', inking: 0, fidelity: likeness * prospects.survival, merit };
    });
  }
}

/** A painting's draft on a grid, without an empty border, and the `whole` picture with it. */
function draw(painting: Painting, grid: Grid, keepFrame = false) {
  const draft = settle(painting, grid);
  const part = keepFrame ? wholeBox(grid) : filledBounds(draft.picture);
  return { ...draftIn(draft, part), grid: partOfGrid(grid, part), whole: draft.picture };
}

/** Best first, or undefined where the best needs only one colour. */
function inColour(candidates: readonly Candidate[]): Candidate[] | undefined {
  const ranked = bestFirst(candidates);
  return ranked.length > 0 && usesSeveralColours(ranked[0].picture) ? ranked : undefined;
}
