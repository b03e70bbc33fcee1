import { formatSize, type Size } from '../../core/puzzle/size.js';
import { formatLayout, type Layout } from '../../image/controls.js';
import { insideMargin } from '../../image/pixel-art/paper.js';
import { fitsInside } from '../../image/pixel-art/pixel-art.js';
import { LONGEST_MOSAIC_SIDE } from '../../image/search/plan.js';
import { remembered } from '../../support/group-by.js';
import { LIMITS } from '../../support/limits.js';
import { counted } from '../../support/words.js';
import type { DecodedImage } from './load-images.js';

/** Notes images that another option would serve far better, and says so once for each option. */
export class Hints {
  private readonly hints = new Map<string, string[]>();

  note({ label, raster, plan, sprites }: DecodedImage): void {
    if (sprites !== undefined) {
      const layout = formatLayout(sprites);
      this.add('sheet', `${label}: it looks like a sheet of sprites; --sheet ${layout} makes a puzzle of each`);
    } else if (raster.pixelArt && !fitsInside(raster, plan.size)) {
      const art = insideMargin(raster);
      const size = sizeToHold(art, plan.mosaic);
      const scaled = `${label}: it is pixel art that was scaled down to fit`;
      if (size === undefined) this.add('large art', `${scaled}; at ${formatSize(art)} cells, no --size holds it`);
      else this.add('art', `${scaled}; --size ${formatSize(size)} keeps it as drawn`);
    }
  }

  all(): string[] {
    return [...this.hints.values()].map(([text, ...others]) =>
      others.length === 0 ? text : `${text} (and ${counted(others.length, 'other')} like it)`,
    );
  }

  private add(kind: string, text: string): void {
    remembered(this.hints, kind, (): string[] => []).push(text);
  }
}

/** The least `--size` that holds some art, which for a mosaic is that of one tile. Undefined past the limits. */
function sizeToHold(art: Size, { columns, rows }: Layout = { columns: 1, rows: 1 }): Size | undefined {
  const [width, height] = [art.width / columns, art.height / rows].map((side) =>
    Math.max(LIMITS.smallestSideMade, Math.ceil(side)),
  );
  const longestWhole = Math.max(width * columns, height * rows);
  const allowed = Math.max(width, height) <= LIMITS.largestSideMade && longestWhole <= LONGEST_MOSAIC_SIDE;
  return allowed ? { width, height } : undefined;
}
