import { cellsAllowed } from '../../core/forge/change-budget.js';
import { forge, type Proven } from '../../core/forge/forge.js';
import { toPuzzle } from '../../core/forge/to-puzzle.js';
import { variantsOf } from '../../core/forge/variants.js';
import type { Draft } from '../../core/puzzle/draft.js';
import { type AnyPicture, copyPicture, countDifferences, countFilled } from '../../core/puzzle/picture.js';
import type { Mosaic } from '../../core/puzzle/puzzle.js';
import { seededRandom } from '../../support/random.js';
import { counted } from '../../support/words.js';
import type { Layout } from '../controls.js';
import type { Box } from '../raster.js';
import type { FailedConversion } from './image-search.js';
import { draftIn } from './pad.js';
import type { ConvertPlan } from './plan.js';

export interface Tile extends Proven<AnyPicture> {
  /** Where its first place lies on the whole picture. */
  readonly part: Box;
  readonly places: Mosaic['places'][number][];
}

interface Tiled {
  readonly tiles: readonly Tile[];
  /** The tiles put together. */
  readonly picture: AnyPicture;
}

/**
 * Cuts a draft into tiles and proves each, within one change budget for them all. No tile gets an id in `taken`, nor
 * that of a tile with other hues, since a pack holds each id once.
 */
export function tiled(
  whole: Draft<AnyPicture>,
  { columns, rows }: Layout,
  { maxChanges: budget, tiers }: ConvertPlan,
  taken: ReadonlySet<string>,
): Tiled | FailedConversion {
  const [width, height] = [whole.picture.width / columns, whole.picture.height / rows];
  const allowed = cellsAllowed(budget, whole.picture);
  const picture = copyPicture(whole.picture);
  const byDraft = new Map<string, Tile>();
  const byId = new Map<string, Tile>();
  let left = allowed;

  const prove = (draft: Draft<AnyPicture>, part: Box): Tile | undefined => {
    for (const start of andVariants(draft)) {
      const forged = forge(start, { tiers, maxChanges: left, tile: true }, seededRandom('convert'));
      if (!forged.kept && start === draft && forged.reason === 'unrepairable') return undefined;
      if (!forged.kept) continue;
      const { id } = toPuzzle(forged, { kind: 'image' });
      const twin = byId.get(id);
      if (twin !== undefined && countDifferences(twin.picture, forged.picture) === 0 && start === draft) return twin;
      if (twin !== undefined || taken.has(id)) continue;
      const tile = { ...forged, id, changedCells: countDifferences(forged.picture, draft.picture), part, places: [] };
      byId.set(id, tile);
      return tile;
    }
    return undefined;
  };

  for (let place = 0; place < columns * rows; place++) {
    const [column, row] = [place % columns, Math.floor(place / columns)];
    const part = { left: column * width, top: row * height, width, height };
    const draft = draftIn(whole, part);
    if (countFilled(draft.picture) === 0) continue;
    const key = draft.picture.cells.join('');
    const tile = byDraft.get(key) ?? prove(draft, part);
    left -= tile === undefined ? 0 : countDifferences(tile.picture, draft.picture);
    if (tile === undefined || left < 0) {
      const cause = `can't be made a no-guess puzzle of its own by changing up to ${counted(allowed, 'cell')} of the mosaic`;
      const message = `the tile in column ${column + 1}, row ${row + 1} ${cause}; try another --size or a larger --max-changes`;
      return { reason: 'unrepairable', message };
    }
    byDraft.set(key, tile);
    tile.places.push([column, row]);
    for (let y = 0; y < height; y++) {
      picture.cells.set(
        tile.picture.cells.subarray(y * width, (y + 1) * width),
        (part.top + y) * picture.width + part.left,
      );
    }
  }
  return { tiles: [...byId.values()], picture };
}

function* andVariants(draft: Draft<AnyPicture>): Generator<Draft<AnyPicture>> {
  yield draft;
  yield* variantsOf(draft);
}
