import { extname } from 'node:path';
import { artworkOf } from '../../render/artwork.js';
import { layoutOf } from '../../render/layout.js';
import { type Published, sizeText } from '../../render/published.js';
import { MARGIN, type SvgOptions, svgOf } from '../../render/svg.js';
import { NonoforgeError } from '../../support/errors.js';
import { mapInOrder } from '../../support/jobs/pool.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/words.js';
import { type ExportJob, type FolderFile, namesFolder, outOf, writeFolder, writeOneFile } from './destination.js';
import { CELL_PIXELS, type Written } from './options.js';
import type { ExportSettings } from './settings.js';

const USUAL_CELL = 32;
/** By default, cells shrink to keep a picture's longer side within this many pixels. */
const USUAL_LONGEST_SIDE = 8000;

type PictureOrder = SvgOptions & Pick<ExportSettings, 'format' | 'show' | 'cue'> & { index: number; puzzle: Published };

export async function exportPictures(job: ExportJob, format: 'svg' | 'png'): Promise<Written> {
  const { source, settings, options, wording } = job;
  const { show, cue } = settings;
  async function* orders(): AsyncGenerator<PictureOrder> {
    for await (const { index, puzzle } of source.sound()) {
      const facts = { size: sizeText(puzzle), tier: wording.tier(puzzle.tier) };
      const title =
        (show !== 'blank' && puzzle.title) || wording.say(show === 'blank' ? 'blankPicture' : 'solvedPicture', facts);
      const cell = cellFor(puzzle, settings, options.cell);
      yield { index, puzzle, format, show, cue, title, description: wording.credits(puzzle), cell };
    }
  }
  // An SVG is written in less time than it takes to hand it to a thread.
  const files = mapInOrder(paintTask, orders(), format === 'svg' ? { jobs: 1 } : options);
  const out = outOf(options, `-${format}`);
  if (extname(out).toLowerCase() === `.${format}` && !namesFolder(out) && (await source.holdsOne())) {
    return writeOneFile(job, out, async (file) => {
      for await (const { content } of files) file.write(content);
      return {};
    });
  }
  return writeFolder(job, out, `${show === 'blank' ? '' : `-${show}`}.${format}`, files);
}

export async function paintPicture(order: PictureOrder): Promise<FolderFile> {
  const { index, puzzle, format, show, cue, cell } = order;
  const answer = { blank: undefined, solved: { solution: puzzle.solution }, reveal: puzzle }[show];
  const artwork = artworkOf(puzzle, answer, cue);
  const content =
    format === 'png' ? await (await import('../../render/png.js')).pngOf(artwork, cell) : svgOf(artwork, order);
  return { index, id: puzzle.id, date: puzzle.date, content };
}

const paintTask = { module: import.meta.url, run: paintPicture };

function cellFor(puzzle: Published, { format, cue }: ExportSettings, asked?: number): number {
  const layout = layoutOf(puzzle, cue !== 'colour');
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const fitting = Math.floor(USUAL_LONGEST_SIDE / Math.max(width, height));
  const cell = asked ?? Math.max(CELL_PIXELS.least, Math.min(USUAL_CELL, fitting));
  if (format === 'svg' || width * height * cell ** 2 <= LIMITS.pixelsInImage) return cell;
  const limit = `the limit of ${grouped(LIMITS.pixelsInImage)} pixels in an image`;
  throw new NonoforgeError(`--cell: at ${cell} pixels a cell, a ${sizeText(puzzle)} puzzle is past ${limit}`);
}
