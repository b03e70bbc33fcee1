import { stat } from 'node:fs/promises';
import type { ConvertPlan } from '../../image/search/plan.js';
import { onDisk } from '../../support/files/paths.js';
import type { LabelledFile } from './labels.js';

export interface Threads {
  /** Images that may be on their way through the decoder at once. */
  readonly decoding: number;
  /** Threads that turn decoded images into puzzles. */
  readonly drawing: number;
}

/** Decoding is what takes memory, and Node runs no more native work than this at once. */
const MOST_DECODES = 4;
const FILES_SAMPLED = 16;
/** Rough costs in milliseconds. Only their ratio matters. */
const COST = { megabyte: 14, image: 8, cell: 0.012 } as const;
/** A wanted tier has each image searched several times over. */
const EXTRA_SEARCHES = 4;

const bytesIn = async (path: string): Promise<number> => (await stat(onDisk(path))).size;

/**
 * Shares `jobs` between decoding and drawing. sharp decodes on threads of its own, so with large photos a drawing
 * thread for every core would gain nothing, and each would have to compile the same code.
 */
export async function shareThreads(files: readonly LabelledFile[], plan: ConvertPlan, jobs: number): Promise<Threads> {
  const sample = files.filter((_, index) => index % Math.ceil(files.length / FILES_SAMPLED) === 0);
  const sizes = await Promise.all(sample.map(({ path }) => bytesIn(path).catch(() => 0)));
  const megabytes = sizes.reduce((sum, each) => sum + each, 0) / 1e6 / Math.max(1, sample.length);
  const { width, height } = plan.size;
  const searches = plan.wantedTiers.length > 0 ? EXTRA_SEARCHES : 1;
  const drawCost = searches * (COST.image + COST.cell * width * height);
  const drawing = Math.max(1, Math.round((jobs * drawCost) / (drawCost + COST.megabyte * megabytes)));
  // Each step of a decode waits for this thread, so twice as many are under way as there are cores for them.
  return { decoding: jobs === 1 ? 1 : Math.min(2 * jobs, MOST_DECODES), drawing };
}
