// Finds the people in a photo, and the part of it that makes their portrait.

import { type Field, fieldOf } from '../field.js';
import type { PhotoModels } from '../models/models.js';
import { type Box, boxAround, type Face, partIn, type Raster, wholeBox, withMargin } from '../raster.js';
import { boundsOf } from '../scene/bounds.js';

const SEARCH_SIDE = 320;
/** Each look is at a find with a margin of this share of its width. A dog or a pattern seldom passes them all. */
const LOOKS = [
  { margin: 0.5, side: 160 },
  { margin: 0.35, side: 224 },
];
const LEAST_TOTAL_SCORE = 1.7;
const MOST_FINDS = 6;
/** A face narrower than this share of the widest is a passer-by's. */
const LEAST_OF_WIDEST = 0.5;

/** In the pixels of `glance`, widest first. `sharper` gives the same view with more pixels. */
export async function facesIn(glance: Raster, sharper: () => Promise<Raster>, models: PhotoModels): Promise<Face[]> {
  const finds = (await models.faces('faces', glance, wholeBox(glance), SEARCH_SIDE)).slice(0, MOST_FINDS);
  if (finds.length === 0) return [];
  const raster = await sharper();
  const scale = glance.width / raster.width;
  const faces: Face[] = [];
  for (const find of finds) {
    const box = partIn(wholeBox(raster), find.box, glance);
    const seen = [];
    for (const { margin, side } of LOOKS) {
      const again = await models.faces(
        'landmarks',
        raster,
        withMargin(box, margin * box.width, wholeBox(raster)),
        side,
      );
      const same = again.find((other) => isAt(other.box, box));
      if (same === undefined) break;
      seen.push(same);
    }
    if (seen.reduce((sum, { score }) => sum + score, find.score) < LEAST_TOTAL_SCORE) continue;
    const face: Face = seen[seen.length - 1].points.map(([x, y]) => [scale * x, scale * y]);
    if (!faces.some((other) => isAt(boxAround(other), boxAround(face)))) faces.push(face);
  }
  faces.sort((a, b) => spanOf(b) - spanOf(a));
  return faces.filter((face) => spanOf(face) >= LEAST_OF_WIDEST * spanOf(faces[0]));
}

function isAt(one: Box, { left, top, width, height }: Box): boolean {
  const [x, y] = [one.left + one.width / 2, one.top + one.height / 2];
  return x > left && x < left + width && y > top && y < top + height;
}

/** A face's width, or for a profile the width that it would have from the front. */
export function spanOf(face: Face): number {
  const { width, height } = boxAround(face);
  return Math.max(width, height);
}

/** In spans: to each side of the middle, above the brows and below the chin. */
const HEAD = { side: 0.8, above: 0.6, below: 0.45 };
/** How far the frame may grow for a hat, hair, or a pet that is held up. */
const COMPANY = { side: 2.4, above: 1.1, below: -0.3, margin: 0.08 };
/** A wide frame shows more of the shoulders, up to this share of its width in height. */
const LEAST_HEIGHT = 0.6;

/** Head and shoulders of all the faces, with whatever `mask` has beside and above them. */
export function portraitBox(faces: readonly Face[], mask: Field | undefined, whole: Box): Box {
  const cornersOf = ({ left, top, width, height }: Box): Face => [
    [left, top],
    [left + width, top + height],
  ];
  const around = ({ side, above, below }: typeof HEAD): Box =>
    boxAround(
      faces.flatMap((face): Face => {
        const [{ left, top, width, height }, span] = [boxAround(face), spanOf(face)];
        return [
          [left + width / 2 - side * span, top - above * span],
          [left + width / 2 + side * span, top + height + below * span],
        ];
      }),
    );
  const reach = around(COMPANY);
  const isNear = (pixel: number): boolean =>
    isAt({ left: pixel % whole.width, top: Math.floor(pixel / whole.width), width: 1, height: 1 }, reach);
  const company = mask && boundsOf(fieldOf(mask, (pixel) => (isNear(pixel) ? mask.values[pixel] : 0)));
  const box = boxAround([around(HEAD), company ?? []].flat().flatMap(cornersOf));
  const deep = { ...box, height: Math.max(box.height, LEAST_HEIGHT * box.width) };
  return withMargin(deep, COMPANY.margin * spanOf(faces[0]), whole);
}

/** Half the outline of a head and shoulders, in spans from the middle of a face. */
const BUST: Face = [
  [0.3, -1],
  [0.6, -0.65],
  [0.62, 0],
  [0.4, 0.5],
  [1, 0.85],
  [1.3, 3],
];

/** A bust that is this much larger holds most hats and hair. */
export const ROOM_FOR_HAIR = 1.2;

/** Where a person's head and shoulders must be. */
export function bustOf(face: Face, growth = 1): Face {
  const [{ left, top, width, height }, span] = [boxAround(face), growth * spanOf(face)];
  const mirrored = BUST.map(([x, y]) => [-x, y]).reverse();
  return [...BUST, ...mirrored].map(([x, y]) => [left + width / 2 + x * span, top + height / 2 + y * span]);
}
