import { setImmediate as nextTurn } from 'node:timers/promises';

const MILLISECONDS_A_TURN = 50;

let turnBegan = 0;

/** Await this in a long loop on the calling thread: now and then it lets Ctrl-C, timers and an abort through. */
export async function giveWay(signal?: AbortSignal): Promise<void> {
  if (performance.now() - turnBegan >= MILLISECONDS_A_TURN) {
    await nextTurn();
    turnBegan = performance.now();
  }
  signal?.throwIfAborted();
}

/** Settles as the work does, unless an abort comes first. The work is then left to end unheard. */
export function unlessAborted<Result>(work: Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal?.reason);
    if (signal?.aborted) onAbort();
    signal?.addEventListener('abort', onAbort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
