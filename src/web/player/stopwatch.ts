/** Counts only the time for which it runs, and is not fooled by a change of the system's clock. */
export class Stopwatch {
  private since: number | undefined;

  constructor(private banked: number) {}

  get milliseconds(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : performance.now() - this.since));
  }

  run(running: boolean): void {
    this.banked = this.milliseconds;
    this.since = running ? performance.now() : undefined;
  }
}
