/** Long work that yields every moment or so, which lets its caller watch a clock. */
export type Pausable<Result> = Generator<void, Result>;

/** Does the work, but gives up, with undefined, once it has run this long. */
export function finish<Result>(work: Pausable<Result>, seconds = Number.POSITIVE_INFINITY): Result | undefined {
  for (const deadline = performance.now() + 1000 * seconds; performance.now() < deadline; ) {
    const step = work.next();
    if (step.done) return step.value;
  }
  return undefined;
}
