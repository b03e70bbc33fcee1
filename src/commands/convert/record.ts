// What a puzzle's record says of the image that it came from.

import type { AnyPicture } from '../../core/puzzle/picture.js';
import type { Credits, Reveal, Source } from '../../core/puzzle/puzzle.js';
import type { Candidate } from '../../image/mono/candidates.js';
import { revealOf } from '../../image/reveal.js';
import type { Scene } from '../../image/scene/scene.js';
import type { Conversion } from '../../image/search/image-search.js';
import { centredIn, paddedReveal, pictureIn } from '../../image/search/pad.js';
import type { ConvertPlan } from '../../image/search/plan.js';
import { titleOf } from '../../image/title.js';
import type { DecodedImage } from './load-images.js';

export type Drawn = Pick<Conversion, 'candidate' | 'fidelity' | 'scene' | 'turned'>;

export function sourceOf({ file, sprite }: DecodedImage, drawn: Drawn, advice?: string): Source {
  const { candidate, fidelity, turned, scene } = drawn;
  const doubtful = advice === undefined ? undefined : true;
  const ofPhoto = {
    cutout: scene.cutout || undefined,
    faces: scene.raster.photo?.box && scene.raster.photo.faces.length,
  };
  return { kind: 'image', file, sprite, method: candidate.method, fidelity, doubtful, turned, ...ofPhoto };
}

export function creditsOf({ file, plan: { title, author, copyright, license } }: DecodedImage): Credits {
  return { title: title ?? titleOf(file), author, copyright, license };
}

/** The image's colours under a picture, which may be padded past its candidate's grid. */
export function coloursOf(scene: Scene, { grid }: Candidate, picture: AnyPicture, { invert }: ConvertPlan): Reveal {
  const inner = pictureIn(picture, centredIn(picture, grid));
  const subject = invert ? { ...inner, cells: inner.cells.map((cell) => cell ^ 1) } : inner;
  return paddedReveal(revealOf(scene, grid, subject), subject, picture);
}
