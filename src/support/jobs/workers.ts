import type { Piscina } from 'piscina';
import { messageOf, NonoforgeError } from '../errors.js';
import type { WorkerReply, WorkerRequest } from './worker.js';

/** Not Node's own `ResourceLimits`, since the package's types must resolve without `@types/node`. */
interface HeapLimits {
  readonly maxYoungGenerationSizeMb?: number;
}

/** What a worker needs to know of a task. */
export interface TaskAddress {
  /** The `import.meta.url` of the module that exports `run` under its own name. */
  readonly module: string;
  readonly run: { readonly name: string };
  /** The heap of each worker, where V8's defaults don't suit the task. */
  readonly resourceLimits?: HeapLimits;
  /**
   * Where given, the calling thread counts as one of the jobs, which spares a thread's start and its compiling. Each
   * worker holds this many inputs, enough to last while the calling thread works on one.
   */
  readonly inputsHeld?: number;
}

/** Threads that run one task. */
export class Workers<Input, Output> {
  /** Piscina emits what it can't tie to a task: an idle worker's death, or a reply that crosses with `destroy`. */
  private strayError: unknown;
  private readonly pool: Promise<Piscina>;
  private isReady = false;
  private unanswered = 0;
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly task: TaskAddress,
    private readonly count: number,
    // The next input waits in the worker, so it never idles while this thread is busy.
    private readonly inputsHeld = 2,
  ) {
    this.pool = import('piscina').then(({ Piscina }) =>
      new Piscina({
        filename: builtModule(new URL('./worker.js', import.meta.url).href),
        minThreads: count,
        maxThreads: count,
        concurrentTasksPerWorker: inputsHeld,
        // The host's flags, such as --input-type or a loader, are not meant for this worker.
        execArgv: [],
        resourceLimits: task.resourceLimits ?? {},
      }).on('error', (error) => {
        this.strayError ??= error;
      }),
    );
  }

  /** Loads the task before any input waits on that. A failure shows with the first input. */
  prepare(): this {
    const ready = (): void => {
      this.isReady = true;
    };
    this.ask({ module: builtModule(this.task.module) }).then(ready, ready);
    return this;
  }

  /** After `prepare`: whether another input would go straight to a worker that is at work. */
  get hasRoom(): boolean {
    return this.isReady && this.unanswered < this.count * this.inputsHeld;
  }

  async run(input: Input): Promise<Output> {
    const reply = await this.ask({ module: builtModule(this.task.module), name: this.task.run.name, input });
    if ('refusal' in reply) throw new NonoforgeError(reply.refusal);
    return reply.output as Output;
  }

  private async ask(request: WorkerRequest): Promise<WorkerReply> {
    this.unanswered++;
    try {
      const pool = await this.pool;
      if (this.strayError !== undefined) throw this.strayError;
      return await pool.run(request);
    } catch (error) {
      throw workerFailure(error);
    } finally {
      this.unanswered--;
    }
  }

  /** Ends the threads, however busy they are. */
  async stop(): Promise<void> {
    this.stopped ??= this.pool.then((pool) => pool.destroy());
    await this.stopped;
  }
}

function workerFailure(cause: unknown): Error {
  return new Error(`a worker thread failed: ${messageOf(cause)}`, { cause });
}

/** Workers run built JavaScript, even where tests and scripts run this module from its source. */
function builtModule(url: string): string {
  if (!import.meta.url.endsWith('.ts')) return url;
  const root = new URL('../../../', import.meta.url).href;
  return url.startsWith(`${root}src/`) ? url.replace(`${root}src/`, `${root}dist/`).replace(/\.ts$/, '.js') : url;
}
