import { paintOver } from '../../core/forge/painting.js';
import { toPuzzle } from '../../core/forge/to-puzzle.js';
import type { Rejection } from '../../core/puzzle/puzzle.js';
import { formatLayout } from '../../image/controls.js';
import { boxOfGrid } from '../../image/grid.js';
import { frameOf } from '../../image/pixel-art/cells.js';
import { Scene } from '../../image/scene/scene.js';
import { type FailedConversion, ImageSearch } from '../../image/search/image-search.js';
import type { KeptEntry, MosaicEntry, RejectedEntry, SkippedEntry } from '../../render/report/entries.js';
import type { Task } from '../../support/jobs/pool.js';
import type { DecodedImage, ImageJob } from './load-images.js';
import { mosaicOf } from './mosaic.js';
import { coloursOf, creditsOf, sourceOf } from './record.js';
import { nameOfSprite } from './setting-keys.js';

export type Converted = KeptEntry | MosaicEntry | RejectedEntry | SkippedEntry;

export const rejectionIn = ({ file, reason, message }: RejectedEntry): Rejection => ({ file, reason, message });

export function convertJob(job: ImageJob): Converted {
  if (!('raster' in job)) return job;
  const { plan, thumbnail, own, sprite } = job;
  const made = drawn(job);
  const origin = { file: nameOfSprite(job.label, sprite), thumbnail, own };
  if (plan.painted === undefined) return { ...made, ...origin };
  const bare = { ...creditsOf(job), source: { kind: 'image', file: job.file, sprite } } as const;
  const puzzle = paintOver('puzzle' in made ? made.puzzle : bare, plan.painted, plan.tiers);
  if ('reason' in puzzle) return { reason: puzzle.reason, message: `as painted, ${puzzle.message}`, ...origin };
  return { puzzle, crop: 'crop' in made ? made.crop : undefined, ...origin };
}

function drawn(job: DecodedImage): KeptEntry | MosaicEntry | FailedConversion {
  const { plan, raster, sprite, sprites } = job;
  const scene = new Scene(raster);
  if (scene.isBlank()) return { reason: 'blank', message: 'the image is blank: it is one colour all over' };
  if (plan.mosaic !== undefined) return mosaicOf(job, plan.mosaic, scene);
  const found = new ImageSearch(scene, plan).by(plan.method);
  if ('reason' in found) return found;

  const { candidate, picture, turned } = found;
  const advice = sprites ? `it looks like a sheet of sprites; try --sheet ${formatLayout(sprites)}` : found.doubt;
  const puzzle = toPuzzle(found, sourceOf(job, found, advice), {
    ...creditsOf(job),
    reveal: plan.reveal ? coloursOf(found.scene, candidate, picture, plan) : undefined,
  });
  const crop = turned ? frameOf(raster, scene.box) : frameOf(found.scene.raster, boxOfGrid(candidate.grid));
  return { puzzle, original: candidate.picture, advice, crop: sprite ? undefined : crop };
}

export const convertTask: Task<ImageJob, Converted> = { module: import.meta.url, run: convertJob };
