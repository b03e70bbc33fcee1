/** Long work that yields every moment or so, which lets its caller watch a clock. */
export type Pausable<Result> = Generator<void, Result>;

export function finish<Result>(work: Pausable<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Gives up, with undefined, once the work has run this long. Time spent paused does not count. */
export function* withinTime<Result>(work: Pausable<Result>, seconds: number): Pausable<Result | undefined> {
  for (let left = 1000 * seconds; left > 0; ) {
    const resumed = performance.now();
    const step = work.next();
    if (step.done) return step.value;
    left -= performance.now() - resumed;
    yield;
  }
  return undefined;
}
