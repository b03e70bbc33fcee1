import { setImmediate as nextTurn } from 'node:timers/promises';
import { Overdue, withinTurn } from '../turn.js';
import { giveWay, unlessAborted } from './give-way.js';
import { type JobOptions, jobCount } from './job.js';
import { type TaskAddress, Workers } from './workers.js';

/**
 * A pure function that may run on any thread, and may be dropped half way and run again. Its input and output must
 * survive a structured clone. Only what it does before its first `await` can be dropped, so slow work belongs there.
 */
export interface Task<Input, Output> extends TaskAddress {
  readonly run: (input: Input) => Output | Promise<Output>;
}

/** Starting workers takes about this long, so a job that ends sooner starts none. */
const MILLISECONDS_BEFORE_WORKERS = 150;
/** No abort is heard while the calling thread works, so an input that takes longer starts again on a worker. */
const LONGEST_TURN_MILLISECONDS = 400;
/** Inputs in flight for each worker: enough to keep it busy behind a slow one, and few enough to bound memory. */
const QUEUED_A_WORKER = 4;

/** An output that waits for its turn. */
class Queued<Output> {
  isSettled = false;

  constructor(readonly output: Promise<Output>) {
    const settle = (): void => {
      this.isSettled = true;
    };
    // A failure is reported when its turn comes, not as an unhandled rejection before it.
    output.then(settle, settle);
  }
}

/** Runs a task on the calling thread while that is quick, and on workers after that. Call `close` in a `finally`. */
export class Pool<Input, Output> {
  private readonly jobs: number;
  private readonly signal: AbortSignal | undefined;
  private readonly started = performance.now();
  private workers: Workers<Input, Output> | undefined;
  /** The workers beside the calling thread, where that takes a share. */
  private partners: Workers<Input, Output> | undefined;

  constructor(
    private readonly task: Task<Input, Output>,
    options: JobOptions,
  ) {
    this.jobs = jobCount(options);
    this.signal = options.signal;
    this.signal?.addEventListener('abort', this.close);
  }

  /** One output that is needed at once. It is tried here first, since the workers may have a queue. */
  async run(input: Input): Promise<Output> {
    const { task, signal } = this;
    await giveWay(signal);
    if (signal === undefined) return task.run(input);
    try {
      const output = withinTurn(LONGEST_TURN_MILLISECONDS, () => task.run(input));
      return await unlessAborted(output, signal);
    } catch (error) {
      if (!(error instanceof Overdue)) throw error;
    }
    await giveWay(signal);
    return unlessAborted(this.onWorker(input), signal);
  }

  /** Yields the outputs in input order, so the job count never shows in a result. */
  async *map(inputs: Iterable<Input> | AsyncIterable<Input>): AsyncGenerator<Output> {
    const { jobs, signal } = this;
    const queue: Queued<Output>[] = [];
    for await (const input of untilAborted(inputs, signal)) {
      const isLong = jobs > 1 && performance.now() - this.started >= MILLISECONDS_BEFORE_WORKERS;
      if (this.workers === undefined && !isLong) {
        yield await this.run(input);
        continue;
      }
      queue.push(await this.assign(input));
      const held = this.workers === undefined ? (this.task.inputsHeld ?? 1) : 1;
      while (queue[0]?.isSettled || queue.length >= jobs * held * QUEUED_A_WORKER) {
        yield await unlessAborted(queue.splice(0, 1)[0].output, signal);
      }
    }
    for (const { output } of queue) yield await unlessAborted(output, signal);
    await giveWay(signal);
  }

  readonly close = async (): Promise<void> => {
    this.signal?.removeEventListener('abort', this.close);
    await Promise.all([this.workers?.stop(), this.partners?.stop()]);
  };

  /** Gives an input to a worker, unless they all have enough and this thread can do it in one turn. */
  private async assign(input: Input): Promise<Queued<Output>> {
    const { task, jobs, signal } = this;
    if (task.inputsHeld === undefined || this.workers !== undefined) return new Queued(this.onWorker(input));
    signal?.throwIfAborted();
    this.partners ??= new Workers<Input, Output>(task, jobs - 1, task.inputsHeld).prepare();
    // Waiting sends what was assigned before, and hears the replies.
    if (!this.partners.hasRoom) await nextTurn();
    signal?.throwIfAborted();
    if (this.partners.hasRoom) return new Queued(this.partners.run(input));
    try {
      return new Queued(Promise.resolve(withinTurn(LONGEST_TURN_MILLISECONDS, () => task.run(input))));
    } catch (error) {
      return new Queued(error instanceof Overdue ? this.onWorker(input) : Promise.reject(error));
    }
  }

  private onWorker(input: Input): Promise<Output> {
    this.signal?.throwIfAborted();
    this.workers ??= new Workers(this.task, this.jobs);
    return this.workers.run(input);
  }
}

/** Runs a task on each input and yields the outputs in input order. */
export async function* mapInOrder<Input, Output>(
  task: Task<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  options: JobOptions,
): AsyncGenerator<Output> {
  const pool = new Pool(task, options);
  try {
    yield* pool.map(inputs);
  } finally {
    await pool.close();
  }
}

/** Runs a task once, in such a way that an abort ends it. */
export function runTask<Input, Output>(task: Task<Input, Output>, input: Input, signal?: AbortSignal): Promise<Output> {
  const pool = new Pool(task, { jobs: 1, signal });
  return pool.run(input).finally(pool.close);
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
