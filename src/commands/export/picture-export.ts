import { extname } from 'node:path';
import { layoutOf } from '../../render/layout.js';
import { type Published, sizeText } from '../../render/published.js';
import { MARGIN } from '../../render/svg.js';
import { NonoforgeError } from '../../support/errors.js';
import { mapInOrder } from '../../support/jobs/pool.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/words.js';
import { type ExportJob, namesFolder, outOf, type Written, writeOneFile } from './destination.js';
import { writeFolder } from './folder.js';
import { PAINT, type PictureOrder, paintPicture } from './picture-task.js';
import type { SoundPuzzle } from './prove-task.js';
import { CELL_PIXELS, type ExportSettings } from './settings.js';

const USUAL_CELL = 32;
/** By default, cells shrink to keep a picture's longer side within this many pixels. */
const USUAL_LONGEST_SIDE = 8000;

export async function exportPictures(job: ExportJob, format: 'svg' | 'png'): Promise<Written> {
  const { source, settings, options, wording } = job;
  const { show, cue } = settings;
  const orderOf = ({ puzzle }: SoundPuzzle): PictureOrder => {
    const facts = { size: sizeText(puzzle), tier: wording.tier(puzzle.tier) };
    const title =
      show === 'blank' ? wording.say('blankPicture', facts) : puzzle.title || wording.say('solvedPicture', facts);
    return { puzzle, format, show, cue, title, description: wording.credits(puzzle), cell: cellFor(puzzle, settings) };
  };
  const out = outOf(options, `-${format}`);
  if (extname(out).toLowerCase() === `.${format}` && !(await namesFolder(out)) && (await source.holdsOne())) {
    return writeOneFile(job, out, async (file) => {
      for await (const item of source.sound()) file.write(await paintPicture(orderOf(item)));
      return {};
    });
  }
  // An SVG is written in less time than it takes to hand it to a thread.
  const threads = format === 'svg' ? { ...options, jobs: 1 } : options;
  return writeFolder(job, out, {
    ending: `${show === 'blank' ? '' : `-${show}`}.${format}`,
    items: () => source.sound(),
    orderOf,
    contents: (orders) => mapInOrder(PAINT, orders, threads),
  });
}

function cellFor(puzzle: Published, { format, cue, cell: asked }: ExportSettings): number {
  const layout = layoutOf(puzzle, cue !== 'colour');
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  const fitting = Math.floor(USUAL_LONGEST_SIDE / Math.max(width, height));
  const cell = asked ?? Math.max(CELL_PIXELS.least, Math.min(USUAL_CELL, fitting));
  if (format === 'svg' || width * height * cell ** 2 <= LIMITS.pixelsInImage) return cell;
  throw new NonoforgeError(
    `--cell: at ${cell} pixels a cell, a ${sizeText(puzzle)} puzzle is past the limit of ${grouped(LIMITS.pixelsInImage)} pixels in an image`,
  );
}
