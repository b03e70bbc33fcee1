import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { giveWay, unlessAborted } from './give-way.js';
import { type JobOptions, jobCount } from './job.js';
import { onWorker } from './workers.js';

/** A pure function that may run on any thread. Its input and output must survive a structured clone. */
export interface Task<Input, Output> {
  /** The `import.meta.url` of the module that exports `run`. */
  readonly module: string;
  readonly run: (input: Input) => Output | Promise<Output>;
  /** Whether an input is sure to take well under a second. A small run of such inputs starts no thread. */
  readonly isQuick?: (input: Input) => boolean;
}

/** Starting a thread takes about this long, so a run that ends sooner does one input at a time. */
const MILLISECONDS_ALONE = 150;
/** Inputs read ahead for each job: enough to keep it busy behind a slow one, and few enough to bound memory. */
const QUEUED_A_JOB = 4;

/** Runs a task once, in such a way that an abort ends it. */
export async function runTask<Input, Output>(
  task: Task<Input, Output>,
  input: Input,
  signal?: AbortSignal,
): Promise<Output> {
  await giveWay(signal);
  return mayRunHere(task, input, signal) ? unlessAborted(task.run(input), signal) : runOnWorker(task, input, signal);
}

/** Runs a task on each input and yields the outputs in input order, so the job count never shows in a result. */
export async function* mapInOrder<Input, Output>(
  task: Task<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  options: JobOptions,
): AsyncGenerator<Output> {
  const { signal } = options;
  const jobs = jobCount(options);
  const limit = pLimit(1);
  const widening = setTimeout(() => {
    limit.concurrency = jobs;
  }, MILLISECONDS_ALONE);
  const ended = new AbortController();
  const unwanted = AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]);
  setMaxListeners(jobs, unwanted);
  const queue: Promise<Output>[] = [];
  const settled = new WeakSet<Promise<Output>>();
  try {
    for await (const input of untilAborted(inputs, signal)) {
      if (jobs === 1 || (limit.concurrency === 1 && queue.length === 0 && mayRunHere(task, input, signal))) {
        yield await runTask(task, input, signal);
        continue;
      }
      const output = limit(() => runOnWorker(task, input, unwanted));
      // A failure is reported when its turn comes, not as an unhandled rejection before it.
      Promise.allSettled([output]).then(() => settled.add(output));
      queue.push(output);
      while (settled.has(queue[0]) || queue.length >= jobs * QUEUED_A_JOB) yield await queue.splice(0, 1)[0];
    }
    for (const output of queue) yield await output;
    await giveWay(signal);
  } finally {
    clearTimeout(widening);
    ended.abort();
  }
}

/** While the calling thread works it hears no abort and renews no lock, so with a signal it takes only quick inputs. */
function mayRunHere<Input>(task: Task<Input, unknown>, input: Input, signal: AbortSignal | undefined): boolean {
  return signal === undefined || task.isQuick?.(input) === true;
}

function runOnWorker<Input, Output>(task: Task<Input, Output>, input: Input, signal?: AbortSignal): Promise<Output> {
  return onWorker({ module: task.module, name: task.run.name, input }, signal) as Promise<Output>;
}

/** An abort does not wait for an input that is slow to come, such as a large image. */
async function* untilAborted<Input>(
  inputs: Iterable<Input> | AsyncIterable<Input>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Input> {
  const iterator = Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]();
  try {
    for (;;) {
      const next = await unlessAborted(iterator.next(), signal);
      if (next.done) return;
      yield next.value;
    }
  } finally {
    await unlessAborted(iterator.return?.(), signal);
  }
}
