import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import { messageOf, NonoforgeError } from '../errors.js';
import { giveWay, unlessAborted } from './give-way.js';
import { type JobOptions, jobCount } from './job.js';
import type { WorkerReply } from './worker.js';

/** A pure function that may run on any thread. Its input and output must survive a structured clone. */
export interface Task<Input, Output> {
  /** The `import.meta.url` of the module that exports `run`. */
  readonly module: string;
  readonly run: (input: Input) => Output | Promise<Output>;
  /** Whether an input is sure to take well under a second. A small run of such inputs starts no thread. */
  readonly isQuick?: (input: Input) => boolean;
}

type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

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
  return mayRunHere(task, input, signal) ? unlessAborted(task.run(input), signal) : onWorker(task, input, signal);
}

/** Runs a task on each input and yields the outputs in input order, so the job count never shows in a result. */
export async function* mapInOrder<Input, Output>(
  task: Task<Input, Output>,
  inputs: Stream<Input>,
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
      const output = limit(() => onWorker(task, input, unwanted));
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

/** An abort does not wait for an input that is slow to come, such as a large image. */
async function* untilAborted<Input>(inputs: Stream<Input>, signal?: AbortSignal): AsyncGenerator<Input> {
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

/** A thread outlives its input by this long, so that the next one finds the code loaded and compiled. */
const IDLE_MILLISECONDS = 2000;

/** Threads with nothing to do, which keep no process alive. Each input has one to itself, so no call waits for another. */
const idle: Piscina[] = [];

/** Runs a task on a worker thread. An abort ends the thread, however busy it is. */
async function onWorker<Input, Output>(task: Task<Input, Output>, input: Input, signal?: AbortSignal): Promise<Output> {
  signal?.throwIfAborted();
  const thread = idle.pop() ?? (await newThread());
  let reply: WorkerReply;
  try {
    reply = await thread.run(
      { module: builtModule(task.module), name: task.run.name, input },
      { signal: signal ?? null },
    );
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(`a worker thread failed: ${messageOf(cause)}`, { cause });
  }
  idle.push(thread);
  if ('refusal' in reply) throw new NonoforgeError(reply.refusal);
  return reply.output as Output;
}

async function newThread(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const thread = new Piscina({
    filename: builtModule(new URL('./worker.js', import.meta.url).href),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MILLISECONDS,
    // The host's flags, such as --input-type or a loader, are not meant for this worker.
    execArgv: [],
  });
  // A thread that fails to start would leave its input waiting for ever, and this rejects it.
  return thread.on('error', () => thread.destroy());
}

/** Workers run built JavaScript, even where tests and scripts run this module from its source. */
function builtModule(url: string): string {
  if (!import.meta.url.endsWith('.ts')) return url;
  const root = new URL('../../../', import.meta.url).href;
  return url.startsWith(`${root}src/`) ? url.replace(`${root}src/`, `${root}dist/`).replace(/\.ts$/, '.js') : url;
}
