import pLimit from 'p-limit';
import { Models } from '../../image/models/models.js';
import { puzzlesOf } from '../../render/report/entries.js';
import { type JobOptions, jobCount } from '../../support/jobs/job.js';
import { mapInOrder, runTask } from '../../support/jobs/pool.js';
import { type Converted, convertTask } from './convert-task.js';
import { Hints } from './hints.js';
import type { LabelledFile } from './labels.js';
import { type ImageJob, loadersOf } from './load-images.js';
import { nameOfSprite } from './setting-keys.js';
import type { ImageFixes } from './settings.js';

/** Decoding is what takes memory, and Node runs no more native work than this at once. */
const MOST_DECODES = 4;

/** What each file gives, in order. A sheet gives an entry for each sprite. */
export async function* convertImages(files: readonly LabelledFile[], fixes: ImageFixes, options: JobOptions) {
  // Each step of a decode waits for this thread, so several are under way at once.
  const limit = pLimit(jobCount(options) === 1 ? 1 : MOST_DECODES);
  const models = new Models(options);
  /** Each job whose result is still to come, with the number of its file. */
  const underWay: [Promise<ImageJob>, number][] = [];
  /** Decodes a few images ahead of the consumer and no more, so memory doesn't grow with their number. */
  async function* jobs(): AsyncGenerator<ImageJob> {
    const ahead: Promise<ImageJob>[] = [];
    try {
      for (const [index, file] of files.entries()) {
        for (const load of await loadersOf(file, fixes, models)) {
          const job = limit(load);
          // A failure is reported when its turn comes, not as an unhandled rejection before it.
          job.catch(() => undefined);
          underWay.push([job, index]);
          if (ahead.push(job) > 2 * limit.concurrency) yield* ahead.splice(0, 1);
        }
      }
      yield* ahead;
    } finally {
      limit.clearQueue();
      await models.close();
    }
  }
  /** The image behind each id and each mosaic's name. */
  const owners = new Map<string, string>();
  const hints = new Hints();
  let done = 0;
  for await (const converted of mapInOrder(convertTask, jobs(), options)) {
    const [[loading, index]] = underWay.splice(0, 1);
    const job = await loading;
    if ('raster' in job) {
      hints.note(job);
      const met =
        'tiles' in converted && !isRepeat(converted, owners) && claimsOf(converted).some((claim) => owners.has(claim));
      const taken = met ? new Set(owners.keys()) : undefined;
      const result = taken ? await runTask(convertTask, { ...job, taken }, options.signal) : converted;
      yield unlessRepeat(result, nameOfSprite(job.label, job.sprite), owners);
    } else yield converted;
    if (index === done) options.onProgress?.({ done: ++done, total: files.length });
  }
  if (models.missing) options.onWarning?.(models.missing);
  for (const hint of hints.all()) options.onWarning?.(hint);
}

function idsOf(converted: Converted): string[] {
  return 'reason' in converted || 'skipped' in converted ? [] : puzzlesOf(converted).map(({ id }) => id);
}

function claimsOf(converted: Converted): string[] {
  return [...idsOf(converted), ...('tiles' in converted ? [converted.tiles[0].mosaic?.name ?? ''] : [])];
}

function isRepeat(converted: Converted, owners: ReadonlyMap<string, string>): boolean {
  const ids = idsOf(converted);
  return ids.length > 0 && ids.every((id) => owners.has(id));
}

function unlessRepeat(converted: Converted, file: string, owners: Map<string, string>): Converted {
  if (!isRepeat(converted, owners)) {
    for (const claim of claimsOf(converted)) owners.set(claim, file);
    return converted;
  }
  const { thumbnail, crop, own } = converted;
  const message = `it gives the same picture as ${owners.get(idsOf(converted)[0])}`;
  return { file, reason: 'repeat', message, thumbnail, crop, own };
}
