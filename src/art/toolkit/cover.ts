import type { Size } from '../../core/puzzle/size.js';
import type { Area } from './canvas.js';

/** A covered cell is `EXACT` where changing it would spoil a circle, a straight edge or a matching pair. */
const [FREE, EXACT] = [1, 2];

/** The cells that some shapes cover. It reaches one cell past the grid, so that a cropped shape is known to go on. */
export class Cover {
  /** Those on the grid, each once. */
  cells: number[] = [];
  private readonly mask: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  private twiceAxis: number | undefined;
  private value = FREE;

  constructor(
    { width, height }: Size,
    private readonly clip: Area,
  ) {
    this.width = width;
    this.height = height;
    this.mask = new Uint8Array((width + 2) * (height + 2));
  }

  clear(): void {
    this.cells = [];
    this.mask.fill(0);
  }

  /** Starts on another shape. With an axis, it also covers each cell's twin across that. */
  begin(axis: number | undefined, isExact: boolean): void {
    this.twiceAxis = axis === undefined ? undefined : 2 * axis;
    this.value = isExact || axis !== undefined ? EXACT : FREE;
  }

  /** The cells of row `y`, from `first` up to `end`. */
  addRun(y: number, first: number, end: number): void {
    if (y < this.clip.top || y >= this.clip.bottom) return;
    this.fill(y, first, end);
    if (this.twiceAxis !== undefined) this.fill(y, this.twiceAxis - end, this.twiceAxis - first);
  }

  add(x: number, y: number): void {
    this.addRun(y, x, x + 1);
  }

  has(x: number, y: number): boolean {
    return this.mask[this.placeOf(Math.max(-1, Math.min(this.width, x)), Math.max(-1, Math.min(this.height, y)))] > 0;
  }

  isExact(cell: number): boolean {
    return this.mask[this.placeOf(cell % this.width, (cell / this.width) | 0)] === EXACT;
  }

  private placeOf(x: number, y: number): number {
    return (y + 1) * (this.width + 2) + x + 1;
  }

  private fill(y: number, first: number, end: number): void {
    const { mask, width, clip } = this;
    const isOnGrid = y >= 0 && y < this.height;
    for (let x = Math.max(first, clip.left) | 0, last = Math.min(end, clip.right); x < last; x++) {
      const place = this.placeOf(x, y | 0);
      if (mask[place] === 0 && isOnGrid && x >= 0 && x < width) this.cells.push((y * width + x) | 0);
      mask[place] = this.value;
    }
  }
}
