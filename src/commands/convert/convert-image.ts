import { resolveTiers } from '../../formats/pack/tiers-option.js';
import { Models } from '../../image/models/models.js';
import { puzzlesOf } from '../../render/report/entries.js';
import type { JobOptions } from '../../support/jobs/job.js';
import type { Checked } from '../../support/option-table.js';
import { type Converted, convertJob } from './convert-task.js';
import { type ImageInput, loadersOf } from './load-images.js';
import type { CONVERT_IMAGE_OPTIONS, ConvertedImage } from './options.js';
import { planOf } from './run.js';
import { ImageFixes } from './settings.js';

type Options = Checked<typeof CONVERT_IMAGE_OPTIONS>;

/** Shared by all calls, since starting the model takes longer than a photo does. */
const models = new Models({});

/** What a run gives for one file, or for one `sprite` of it, on the calling thread. */
export async function convertOne(
  file: ImageInput,
  fixes: ImageFixes,
  { sprite, signal, onWarning }: JobOptions & { readonly sprite?: number } = {},
): Promise<Converted[]> {
  const results = [];
  for (const load of await loadersOf(file, fixes, models.until(signal), sprite)) {
    const job = await load();
    signal?.throwIfAborted();
    if ('raster' in job && models.missing) onWarning?.(models.missing);
    results.push(convertJob(job));
  }
  return results;
}

export async function runConvertImage(bytes: Uint8Array, options: Options): Promise<ConvertedImage> {
  const { name } = options;
  const fixes = new ImageFixes({}, [], planOf(options, await resolveTiers(options)));
  const results = await convertOne({ path: bytes, name, label: name }, fixes, options);
  const kept = results.flatMap((result) => ('reason' in result || 'skipped' in result ? [] : result));
  const puzzles = [...new Map(kept.flatMap(puzzlesOf).map((puzzle) => [puzzle.id, puzzle])).values()];
  if (kept.length > 0) return { puzzle: puzzles[0], puzzles, crop: kept[0].crop, advice: kept[0].advice };
  const [first] = results;
  const { reason, message } = 'reason' in first ? first : { reason: 'skipped', message: 'its settings skip it' };
  return { rejection: { file: name, reason, message } };
}
