import { artworkOf } from '../../render/artwork.js';
import type { Cue } from '../../render/inks.js';
import type { Published } from '../../render/published.js';
import { type SvgOptions, svgOf } from '../../render/svg.js';
import type { Task } from '../../support/jobs/pool.js';
import type { FolderFile } from './folder.js';
import type { ExportSettings } from './settings.js';

export interface PictureOrder extends SvgOptions {
  readonly index: number;
  readonly puzzle: Published;
  readonly format: 'svg' | 'png';
  readonly show: ExportSettings['show'];
  readonly cue: Cue;
}

export async function paintPicture(order: PictureOrder): Promise<FolderFile> {
  const { index, puzzle, format, show, cue, cell } = order;
  const answer = { blank: undefined, solved: { solution: puzzle.solution }, reveal: puzzle }[show];
  const artwork = artworkOf(puzzle, answer, cue);
  const content =
    format === 'png' ? await (await import('../../render/png.js')).pngOf(artwork, cell) : svgOf(artwork, order);
  return { index, id: puzzle.id, date: puzzle.date, content };
}

export const PAINT: Task<PictureOrder, FolderFile> = { module: import.meta.url, run: paintPicture };
