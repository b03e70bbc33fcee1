import { forge } from '../../core/forge/forge.js';
import { toPuzzle } from '../../core/forge/to-puzzle.js';
import type { AnyPicture } from '../../core/puzzle/picture.js';
import { formatSize } from '../../core/puzzle/size.js';
import { formatLayout } from '../../image/controls.js';
import { METHOD_NAMES, type MethodName } from '../../image/mono/methods.js';
import { boxOfGrid, frameOf } from '../../image/pixel-art/cells.js';
import { Scene } from '../../image/scene/scene.js';
import { type Conversion, type FailedConversion, ImageSearch } from '../../image/search/image-search.js';
import type { ConvertPlan } from '../../image/search/plan.js';
import type { Alternative, KeptEntry, MosaicEntry, RejectedEntry, SkippedEntry } from '../../render/report/entries.js';
import type { Task } from '../../support/jobs/pool.js';
import { seededRandom } from '../../support/random.js';
import type { DecodedImage, ImageJob } from './load-images.js';
import { mosaicOf } from './mosaic.js';
import { coloursOf, creditsOf, doubtOf, sourceOf } from './record.js';
import { nameOfSprite } from './setting-keys.js';

export type Converted = (KeptEntry | MosaicEntry | RejectedEntry | SkippedEntry) & {
  readonly photo?: boolean;
};

export function convertJob(job: ImageJob): Converted {
  if (!('raster' in job)) return job;
  const { plan, raster, thumbnail, own, sprite, sprites } = job;
  const file = nameOfSprite(job.label, sprite);
  const scene = new Scene(raster);
  if (scene.isBlank())
    return { file, reason: 'blank', message: 'the image is blank: it is one colour all over', thumbnail, own };
  const search = new ImageSearch(scene, plan);
  const found = search.by(plan.method);
  if (plan.mosaic !== undefined) {
    const made = mosaicOf(job, plan.mosaic, scene, search, found);
    return 'reason' in made ? { file, ...made, thumbnail, own } : { ...made, thumbnail, own };
  }
  const chosen = 'reason' in found ? undefined : found.candidate.method;
  const others = METHOD_NAMES.filter((method) => plan.forReport && method !== chosen);
  const origin = {
    thumbnail,
    own,
    photo: scene.photo,
    alternatives: others.flatMap((method) => alternativeBy(method, search, plan)),
  };
  if (plan.painted) return { ...asPainted(job, plan.painted, found), ...origin };
  if ('reason' in found) return { file, ...found, ...origin };

  const { candidate, picture, turned } = found;
  const advice = sprites ? `it looks like a sheet of sprites; try --sheet ${formatLayout(sprites)}` : doubtOf(found);
  const puzzle = toPuzzle(found, sourceOf(job, found, advice), {
    ...creditsOf(job),
    reveal: plan.reveal ? coloursOf(found.scene, candidate, picture, plan) : undefined,
  });
  const crop = turned ? frameOf(raster, scene.box) : frameOf(found.scene.raster, boxOfGrid(candidate.grid));
  return { puzzle, original: candidate.picture, advice, crop: sprite ? undefined : crop, ...origin };
}

/** A person's picture, with what is known of the drawn one that it was painted over. */
function asPainted(job: DecodedImage, picture: AnyPicture, found: Conversion | FailedConversion): Converted {
  const { plan, file, sprite } = job;
  const draft = { picture, cost: new Float32Array(picture.cells.length) };
  const proven = forge(draft, { tiers: plan.tiers, maxChanges: 0, tile: true }, seededRandom('convert'));
  if (!proven.kept)
    return { file: nameOfSprite(job.label, sprite), reason: proven.reason, message: `as painted, ${proven.message}` };
  const fits = !('reason' in found) && formatSize(found.picture) === formatSize(picture);
  const reveal = fits && plan.reveal ? coloursOf(found.scene, found.candidate, picture, plan) : undefined;
  const puzzle = toPuzzle(proven, { kind: 'image', file, sprite, method: 'painted' }, { ...creditsOf(job), reveal });
  return { puzzle, crop: fits && !sprite ? frameOf(found.scene.raster, boxOfGrid(found.candidate.grid)) : undefined };
}

/** What another method gives, by the same search that choosing it in a settings file would run. */
function alternativeBy(method: MethodName, search: ImageSearch, plan: ConvertPlan): Alternative[] {
  const found = search.by(method);
  if ('reason' in found) return [];
  const { picture, candidate, difficulty, changedCells } = found;
  const settings = { method, colours: plan.colours > 1 && method !== 'exact' ? 1 : undefined };
  return [{ method, picture, original: candidate.picture, tier: difficulty.tier, changedCells, settings }];
}

export const convertTask: Task<ImageJob, Converted> = { module: import.meta.url, run: convertJob };
