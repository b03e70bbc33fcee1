// Plain JavaScript, so that a worker can load it as it is.
import { isMainThread, threadId } from 'node:worker_threads';
import { NonoforgeError } from '../../dist/support/errors.js';

export async function echo({ value, wait = 0, fate }) {
  await new Promise((resolve) => setTimeout(resolve, wait));
  if (fate === 'exit' && !isMainThread) process.exit(3);
  if (fate === 'refuse') throw new NonoforgeError('bad input');
  return { value, onWorker: !isMainThread };
}

export const echoTask = { module: import.meta.url, run: echo };

/** Holds its thread for a while. */
export function toil({ busy = 0 }) {
  for (const end = performance.now() + busy; performance.now() < end; );
  return threadId;
}

export const toilTask = { module: import.meta.url, run: toil, isQuick: ({ busy }) => busy === undefined };
