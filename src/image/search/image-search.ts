import { cellsAllowed } from '../../core/forge/change-budget.js';
import { formatSize } from '../../core/puzzle/size.js';
import { ColourEasel } from '../colour/easel.js';
import type { Controls } from '../controls.js';
import { type Candidate, Easel } from '../mono/candidates.js';
import { isShaded } from '../pixel-art/cells.js';
import { Scene } from '../scene/scene.js';
import { slantOf, turnRaster } from '../turn.js';
import { sizesToTry } from './auto-size.js';
import { padded } from './pad.js';
import type { ConvertPlan } from './plan.js';
import { type Finished, search } from './search.js';

export interface Conversion extends Finished {
  /** The image that its grid lies on. */
  readonly scene: Scene;
  /** Degrees clockwise, where the subject had to be turned. */
  readonly turned?: number;
  /** Why it is doubtful, and what to try. */
  readonly doubt?: string;
}

export interface FailedConversion {
  readonly reason: string;
  readonly message: string;
}

const ADVICE = {
  faint: 'it has no clear edges; try a copy with more contrast, or --crop to the subject',
  fine: 'its detail is finer than the cells; try a larger --size, or --crop to one subject',
  busy: 'it is a pattern or a crowd rather than one subject; try a larger --size, or --crop to one subject',
  none: 'much of its detail is lost; try a larger --size, or --crop to the subject',
  unsure: 'its subject is hard to tell from the background; try --crop to the subject, or --cutout off',
  small: 'a photo needs more cells; try a larger --size, or leave it out',
};
/** A picture is doubtful under these fidelities, since a drawing's edges are its meaning, and a photo under these sides. */
const DOUBTFUL = { ofDrawing: 0.55, ofPhoto: 0.25, longer: 25, shorter: 7 };

const REMEDIES: Readonly<Record<string, string>> = {
  unrepairable: '; try another --size or a larger --max-changes',
  'too-sparse': '; try a smaller --size, or --crop to the subject',
  'too-dense': '; try a larger --size or another --method',
};

/** In degrees, toward level or upright. The last try goes all the way. */
const TURNS = [20, 30, 37];
/** A turned picture is no longer quite the image. */
const FIDELITY_WHEN_TURNED = 0.9;

/** Finds the best puzzle that one image gives. */
export class ImageSearch {
  private readonly easel: Easel;

  constructor(
    private readonly scene: Scene,
    private readonly plan: ConvertPlan,
    private readonly thorough = plan.wantedTiers.length > 0,
  ) {
    this.easel = new (plan.colours > 1 ? ColourEasel : Easel)(scene, plan, thorough);
  }

  by(method: Controls['method']): Conversion | FailedConversion {
    const { scene, plan } = this;
    const found = plan.autoSize && !this.easel.isPixelArt ? this.atLeastSize(method) : this.atItsSize(method);
    if (!('reason' in found) || plan.colours === 1) return found;
    // Colours are an upper limit, so asking for them never loses a picture.
    const plain = new ImageSearch(scene, { ...plan, colours: 1 }).by(method);
    return 'reason' in plain ? found : plain;
  }

  /** The first size that gives a puzzle beyond doubt, or else the first that gives one at all. */
  private atLeastSize(method: Controls['method']): Conversion | FailedConversion {
    const { scene, plan } = this;
    const sizes = sizesToTry(scene, () => this.drafts(method)[0]?.picture, plan.size);
    const tries: (Conversion | FailedConversion)[] = [];
    for (const size of sizes) {
      const found = new ImageSearch(scene, { ...plan, size }).atItsSize(method);
      // More cells don't settle a doubt about a photo's subject.
      if (!('reason' in found) && (scene.photo || !found.doubt)) return found;
      tries.push(found);
    }
    return tries.find((found) => !('reason' in found)) ?? tries[tries.length - 1];
  }

  private atItsSize(method: Controls['method']): Conversion | FailedConversion {
    const upright = this.asItStands(method);
    const mayRedraw = method === 'auto' && this.plan.colours === 1 && this.easel.isPixelArt;
    if ('reason' in upright && mayRedraw && isShaded(this.scene.raster)) {
      const redrawn = this.asItStands('silhouette');
      return 'reason' in redrawn ? upright : redrawn;
    }
    if (!('reason' in upright) || upright.reason !== 'unrepairable') return upright;
    if (this.scene.artwork && !this.thorough && !this.easel.isPixelArt)
      return new ImageSearch(this.scene, this.plan, true).atItsSize(method);
    // A pencil on the diagonal leaves every line nearly empty, and no few flips give line logic a start. A turn does.
    for (const turned of this.turnsToTry()) {
      const scene = new Scene(turnRaster(this.scene.raster, turned));
      const found = new ImageSearch(scene, this.plan, this.thorough).asItStands(method, FIDELITY_WHEN_TURNED);
      if (!('reason' in found)) return { ...found, turned };
    }
    return upright;
  }

  /** What a method draws, best first, before any repair. */
  drafts(method: Controls['method']): Candidate[] {
    const { easel, plan } = this;
    const drawn = method === 'auto' ? easel.suitedCandidates() : easel.candidates(method);
    return plan.pad ? drawn.map((candidate) => padded(candidate, plan.size)) : drawn;
  }

  private asItStands(method: Controls['method'], worth = 1): Conversion | FailedConversion {
    const { scene, easel, plan } = this;
    const candidates = this.drafts(method);
    if (candidates.length === 0) return this.nothingDrawn(method);
    const advice = ADVICE[easel.prospects.weakness];
    const tooLow = (fidelity: number): FailedConversion => ({
      reason: 'low-fidelity',
      message: `the picture's fidelity is ${Math.floor(100 * fidelity) / 100}, under the floor of ${plan.minFidelity}: ${advice}`,
    });
    const faithful = candidates.filter(({ fidelity }) => fidelity >= plan.minFidelity);
    if (faithful.length === 0) return tooLow(Math.max(...candidates.map(({ fidelity }) => fidelity)));
    const made = search(faithful, plan, !scene.flat && !easel.isPixelArt);
    if ('reason' in made) return { reason: made.reason, message: `${made.message}${REMEDIES[made.reason] ?? ''}` };
    const fidelity = Math.round(1000 * worth * made.fidelity) / 1000;
    if (fidelity < plan.minFidelity) return tooLow(fidelity);
    const sides = [made.picture.width, made.picture.height];
    const isSmall = Math.max(...sides) < DOUBTFUL.longer || Math.min(...sides) < DOUBTFUL.shorter;
    const doubt =
      (fidelity < DOUBTFUL[scene.photo ? 'ofPhoto' : 'ofDrawing'] && advice) ||
      (scene.photo && isSmall && ADVICE.small) ||
      (scene.raster.photo?.unsure && ADVICE.unsure);
    return { ...made, fidelity, scene, doubt: doubt || undefined };
  }

  private turnsToTry(): number[] {
    const { foreground } = this.scene;
    const { maxChanges, size, crop } = this.plan;
    const mayChange = cellsAllowed(maxChanges, size) > 0 && crop !== 'none' && !this.scene.raster.photo?.faces.length;
    if (!mayChange || foreground === undefined || this.easel.isPixelArt) return [];
    const slant = Math.round(slantOf(foreground.mask));
    return Math.abs(slant) < TURNS[0]
      ? []
      : [...TURNS.filter((turn) => turn < Math.abs(slant)).map((turn) => -turn * Math.sign(slant)), -slant];
  }

  private nothingDrawn(method: Controls['method']): FailedConversion {
    const wrongMethod = (message: string): FailedConversion => ({ reason: 'wrong-method', message });
    if (method === 'exact' && !this.easel.isPixelArt) {
      const size = formatSize(this.plan.size);
      return wrongMethod(`it is not pixel art that fits ${size}; try a larger --size, or --method auto`);
    }
    if (method === 'silhouette' && this.scene.foreground === undefined) {
      return wrongMethod('it has no transparent or plain ground to lift a silhouette from; try --method auto');
    }
    return {
      reason: 'too-small',
      message: 'the picture is under 3 cells wide or high, the least that a puzzle can be',
    };
  }
}
