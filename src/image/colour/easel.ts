import { usesSeveralColours } from '../../core/puzzle/picture.js';
import { bestFirst, type Candidate, Easel, trimmed } from '../mono/candidates.js';
import type { MethodName } from '../mono/methods.js';
import { paintPhoto } from '../photo/paint.js';
import { cellsOf } from '../pixel-art/cells.js';
import { FOR_DRAWINGS, type GroundRules, plainGroundOf } from './background.js';
import { paintDrawing } from './drawing.js';
import { tinter } from './line-art.js';
import { settle } from './settle.js';
import { paintSprite } from './sprite.js';

/** In cells. Thinner lines must be made bolder or filled in, which the black-and-white methods do. */
const LEAST_PAINTED_STROKE = 0.9;
/** A picture with no empty cell is solved in one pass. Still, a tile of pixel art is better so than with a cell changed. */
const COST_OF_FULL = { tile: 0.001, other: 0.15 };

/** Draws an image in several colours. Where one colour tells the picture, the black-and-white methods draw it. */
export class ColourEasel extends Easel {
  override suitedCandidates(): Candidate[] {
    if (this.isPixelArt) return this.candidates('exact');
    if (this.stroke >= LEAST_PAINTED_STROKE)
      return inColour([...this.exactly(), ...this.painted()]) ?? super.suitedCandidates();
    const drawn = super.suitedCandidates();
    const tinted = tinter(this.scene, this.controls.colours, this.framings[0].grid);
    return inColour(drawn.map((each) => ({ ...each, picture: tinted(each.picture, each.grid) }))) ?? drawn;
  }

  override candidates(method: MethodName): Candidate[] {
    return (method === 'exact' ? inColour(this.exactly()) : undefined) ?? super.candidates(method);
  }

  /** The usual rules for a background, and then, where the art has no clear part, those that leave no cell empty. */
  private grounds(fillsFrame: boolean): GroundRules[] {
    const usual = { ...FOR_DRAWINGS, plain: plainGroundOf(this.scene) };
    return fillsFrame ? [usual, { ...FOR_DRAWINGS, full: true }] : [usual];
  }

  private exactly(): Candidate[] {
    const { scene, controls, pixelGrid: grid } = this;
    if (grid === undefined) return [];
    const art = cellsOf(scene.raster, grid);
    const isOpaque = art.data.every((level, at) => at % 4 < 3 || level === 255);
    return this.grounds(isOpaque).map((rules, inking) => {
      // A vector icon that happens to fit the grid is no pixel art, and its colours must stand apart like any other's.
      const draft = trimmed(settle(paintSprite(art, rules, controls.colours, this.isPixelArt), grid), grid);
      const merit = 1 - inking * COST_OF_FULL[scene.foreground?.ground ? 'other' : 'tile'];
      return { ...draft, method: 'exact', inking, fidelity: 1, merit };
    });
  }

  private painted(): Candidate[] {
    const { scene, controls, framings } = this;
    const plain = framings[0].grid;
    const paintings = scene.flat
      ? this.grounds(!scene.foreground).map((rules) => paintDrawing(scene, controls.colours, plain, rules))
      : [paintPhoto(scene, controls.colours, plain)];
    return paintings.flatMap((painting, inking) =>
      framings.map((framing) =>
        this.judged(settle(painting, framing.grid), framing, 'colour', inking, inking * COST_OF_FULL.other),
      ),
    );
  }
}

/** Best first, or undefined where the best needs only one colour. */
function inColour(candidates: readonly Candidate[]): Candidate[] | undefined {
  const ranked = bestFirst(candidates);
  return ranked.length > 0 && usesSeveralColours(ranked[0].picture) ? ranked : undefined;
}
