import { type AnyPicture, usesSeveralColours } from '../../core/puzzle/picture.js';
import { speckle } from '../mono/fidelity.js';
import type { Weakness } from './prospects.js';
import type { Scene } from './scene.js';
import { traitsOf } from './traits.js';

/** Why a viewer may not be able to name a picture. */
export type Doubt = Weakness | 'no-subject' | 'unsure' | 'shapeless' | 'small';

/** For drawings, whose edges are their meaning. */
const LEAST_FIDELITY = 0.55;
/** In cells. */
const LEAST_PHOTO = { longer: 25, shorter: 7 };
/** Fitted to which photos were named. docs/images.md says how well they predict. */
const LEAST_SURENESS = { colour: 0.7, mono: 0.8 };
/** In black and white a telling outline makes up for some unsureness, and a blob must be cut out perfectly. */
const TELLING = { worthOfHollows: 0.5, least: 1.01 };
/** A blob is told only by what is inside it, such as a face, and that takes contrast. */
const PLAIN_BLOB = { hollows: 0.1, contrast: 0.35 };
const BUSY = { clutter: 0.35, bulk: 0.6, speckle: 0.055 };

/** Undefined where a viewer who sees only the grid will probably name it. */
export function doubtOf(scene: Scene, picture: AnyPicture, fidelity: number, weakness: Weakness): Doubt | undefined {
  if (!scene.photo) return fidelity < LEAST_FIDELITY ? weakness : undefined;
  if (scene.foreground === undefined) return weakness === 'none' ? 'no-subject' : weakness;
  const { sureness = 1 } = scene;
  const { hollows, clutter, bulk, contrast } = traitsOf(scene);
  const coloured = usesSeveralColours(picture);
  const sides = [picture.width, picture.height];
  if (sureness < LEAST_SURENESS[coloured ? 'colour' : 'mono']) return 'unsure';
  if ((clutter > BUSY.clutter && bulk > BUSY.bulk) || speckle(picture) > BUSY.speckle) return 'busy';
  if (Math.max(...sides) < LEAST_PHOTO.longer || Math.min(...sides) < LEAST_PHOTO.shorter) return 'small';
  if (hollows < PLAIN_BLOB.hollows && contrast < PLAIN_BLOB.contrast) return 'shapeless';
  return coloured || sureness + TELLING.worthOfHollows * hollows >= TELLING.least ? undefined : 'shapeless';
}
