import { toPuzzle } from '../../core/forge/to-puzzle.js';
import { freeName } from '../../core/puzzle/mosaic.js';
import type { ColourPicture } from '../../core/puzzle/picture.js';
import type { Reveal } from '../../core/puzzle/puzzle.js';
import type { Layout } from '../../image/controls.js';
import { boxOfGrid } from '../../image/grid.js';
import { frameOf } from '../../image/pixel-art/cells.js';
import type { Scene } from '../../image/scene/scene.js';
import { type FailedConversion, ImageSearch } from '../../image/search/image-search.js';
import { revealIn } from '../../image/search/pad.js';
import { tiled } from '../../image/search/tiles.js';
import { titleOf } from '../../image/title.js';
import type { MosaicEntry } from '../../render/report/entries.js';
import type { DecodedImage } from './load-images.js';
import { coloursOf, creditsOf, type Drawn, sourceOf } from './record.js';

const MOST_DRAFTS_TILED = 4;

/** Tiles the picture that the image gives at full size, or failing that the next best. */
export function mosaicOf(job: DecodedImage, layout: Layout, scene: Scene): MosaicEntry | FailedConversion {
  const { plan, taken = new Set() } = job;
  const search = new ImageSearch(scene, plan);
  const found = search.by(plan.method);
  const first: Drawn[] = 'reason' in found ? [] : [found];
  const others = search
    .drafts(plan.method)
    .map((candidate) => ({ candidate, scene, fidelity: Math.round(1000 * candidate.fidelity) / 1000 }));
  let refusal: FailedConversion | undefined;
  const drafts = [...first, ...others.filter(({ fidelity }) => fidelity >= plan.minFidelity)];
  for (const drawn of drafts.slice(0, MOST_DRAFTS_TILED)) {
    const { candidate } = drawn;
    const made = tiled(candidate, layout, plan, taken);
    if ('reason' in made) {
      refusal ??= made;
      continue;
    }
    const { picture } = made;
    const credits = creditsOf(job);
    const wholeTitle = credits.title || (titleOf(job.file) ?? 'Mosaic');
    const name = freeName(wholeTitle, taken);
    const filled = made.tiles.flatMap(({ places }) => places).length;
    const advice = 'reason' in found ? undefined : found.doubt;
    // A tile of one colour is stored in black and white, so its hues must go in the reveal.
    const revealed = () => (plan.reveal ? coloursOf(drawn.scene, candidate, picture, plan) : undefined);
    const reveal = picture.palette ? ownColours(picture) : revealed();
    const tiles = made.tiles.map((tile) => {
      const [[column, row]] = tile.places;
      const title = `${wholeTitle} ${row * layout.columns + column + 1}/${layout.columns * layout.rows}`;
      const details = { ...credits, title, reveal: reveal && revealIn(reveal, tile.part) };
      const puzzle = toPuzzle(tile, sourceOf(job, drawn, advice), details);
      return { ...puzzle, mosaic: { name, ...layout, filled, places: tile.places } };
    });
    const crop = frameOf(drawn.scene.raster, boxOfGrid(candidate.grid));
    return { tiles, picture, original: candidate.picture, advice, crop };
  }
  return refusal ?? (found as FailedConversion);
}

function ownColours({ width, height, cells, palette, background }: ColourPicture): Reveal {
  const grid = Array.from({ length: height }, (_, y) => cells.subarray(y * width, (y + 1) * width).join(''));
  return { palette: [background, ...palette], grid };
}
