/** The line steps of one solve, in order. A step is one visit to a line that decides a cell or rules out a colour. */
export class StepLog {
  count = 0;
  readonly pass: Int32Array;
  /** How many cells the step decided. */
  readonly cells: Uint16Array;
  /** 1 where the step needed more than sliding the runs fully left and right. */
  readonly deep: Uint8Array;

  /** Each step takes a candidate from some cell, which bounds their number. Pages never written to cost no memory. */
  constructor(
    readonly gridCells: number,
    colours: number,
  ) {
    this.pass = new Int32Array(gridCells * colours);
    this.cells = new Uint16Array(gridCells * colours);
    this.deep = new Uint8Array(gridCells * colours);
  }

  add(pass: number, cells: number, deep: boolean): void {
    const step = this.count++;
    this.pass[step] = pass;
    this.cells[step] = cells;
    this.deep[step] = deep ? 1 : 0;
  }

  /** The number of the last pass that decided a cell. */
  get passes(): number {
    let step = this.count - 1;
    while (step >= 0 && this.cells[step] === 0) step--;
    return step < 0 ? 0 : this.pass[step];
  }
}
