import type { Piscina } from 'piscina';
import { messageOf, NonoforgeError } from '../errors.js';
import type { WorkerReply, WorkerRequest } from './worker.js';

/** A thread outlives its input by this long, so that the next one finds the code loaded and compiled. */
const IDLE_MILLISECONDS = 2000;

/** Threads with nothing to do, which keep no process alive. Each input has one to itself, so no call waits for another. */
const idle: Piscina[] = [];

/** Calls a module's export on a worker thread. An abort ends the thread, however busy it is. */
export async function onWorker({ module, name, input }: WorkerRequest, signal?: AbortSignal): Promise<unknown> {
  signal?.throwIfAborted();
  const thread = idle.pop() ?? (await newThread());
  let reply: WorkerReply;
  try {
    reply = await thread.run({ module: builtModule(module), name, input }, { signal: signal ?? null });
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(`a worker thread failed: ${messageOf(cause)}`, { cause });
  }
  idle.push(thread);
  if ('refusal' in reply) throw new NonoforgeError(reply.refusal);
  return reply.output;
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
