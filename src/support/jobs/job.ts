import type { WarningOption } from '../option-table.js';
import { wholeNumber } from '../options.js';
import { threadsAfforded } from './capacity.js';

export interface Progress {
  readonly done: number;
  /** Absent where the input streams and its length is not known. */
  readonly total?: number;
}

/** What every batch function takes. None of it changes the result. */
export interface JobOptions extends WarningOption {
  /** How many threads may work at once. The default is what the cores and memory allow, within a container's limits. */
  readonly jobs?: number | string;
  readonly onProgress?: (progress: Progress) => void;
  /** Aborting rejects the call with the signal's reason, and leaves earlier files as they were. */
  readonly signal?: AbortSignal;
}

const MOST_JOBS = 256;

export function jobCount({ jobs }: JobOptions): number {
  return jobs === undefined ? threadsAfforded() : wholeNumber('--jobs', jobs, 1, MOST_JOBS);
}
