import type { Size } from '../../core/puzzle/size.js';
import { CODES, type Colour } from './colours.js';

/** Whole cells. `right` and `bottom` lie just outside. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What a cell shows, which decides what may be drawn over it and how dear it is to flip. */
export const Role = { backdrop: 0, scenery: 1, texture: 2, body: 3, opening: 4, eye: 5 } as const;
export type Role = (typeof Role)[keyof typeof Role];

/** Indexed by role. */
const COSTS = [0.3, 0.15, 0.25, 0.5, 0.9, 1];
const COST_OF_THIN_PART = 0.85;
const COST_BESIDE_EYE = 0.9;

/** A grid being painted: the puzzle's cells, the reveal's colours and each cell's role. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly ink: Uint8Array;
  readonly colours: Uint8Array;
  readonly roles: Uint8Array;

  constructor(
    { width, height }: Size,
    readonly backdrop: Colour,
    /** Whether it will be a puzzle of several colours, in which specks show more. */
    readonly coloured = false,
  ) {
    this.width = width;
    this.height = height;
    this.ink = new Uint8Array(width * height);
    this.roles = new Uint8Array(width * height);
    this.colours = new Uint8Array(width * height).fill(CODES[backdrop]);
  }

  set(cell: number, ink: number, code: number, role: Role): void {
    this.ink[cell] = ink;
    this.colours[cell] = code;
    this.roles[cell] = role;
  }

  /** Cells off the grid count as backdrop. */
  roleAt(x: number, y: number): number {
    return this.has(x, y) ? this.roles[y * this.width + x] : Role.backdrop;
  }

  inkAt(x: number, y: number): number {
    return this.has(x, y) ? this.ink[y * this.width + x] : 0;
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Paints a cell of scenery, unless something is there already. */
  behind(x: number, y: number, colour: Colour, ink = 1): void {
    if (this.has(x, y) && this.roleAt(x, y) === Role.backdrop) {
      this.set(y * this.width + x, ink, CODES[colour], Role.scenery);
    }
  }

  /** Whether nothing is inked in an area or within a cell of it. */
  isClear({ left, top, right, bottom }: Area): boolean {
    for (let y = top - 1; y <= bottom; y++) {
      for (let x = left - 1; x <= right; x++) if (this.inkAt(x, y) || this.roleAt(x, y) > Role.scenery) return false;
    }
    return true;
  }

  /** How many of the four cells beside this one are inked. */
  inkAround(x: number, y: number): number {
    return this.inkAt(x - 1, y) + this.inkAt(x + 1, y) + this.inkAt(x, y - 1) + this.inkAt(x, y + 1);
  }

  /** Whether the eight cells around this one are inked. */
  isRinged(x: number, y: number): boolean {
    const corners =
      this.inkAt(x - 1, y - 1) + this.inkAt(x + 1, y - 1) + this.inkAt(x - 1, y + 1) + this.inkAt(x + 1, y + 1);
    return corners === 4 && this.inkAround(x, y) === 4;
  }

  /** Flips the picture left to right. */
  mirror(): void {
    for (const layer of [this.ink, this.colours, this.roles]) {
      for (let first = 0; first < layer.length; first += this.width)
        layer.subarray(first, first + this.width).reverse();
    }
  }

  /** What flipping each cell costs the picture. */
  costs(): Float32Array {
    const { width, height, roles } = this;
    const cost = new Float32Array(roles.length);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const left = x > 0 ? roles[cell - 1] : Role.backdrop;
        const right = x < width - 1 ? roles[cell + 1] : Role.backdrop;
        const above = y > 0 ? roles[cell - width] : Role.backdrop;
        const below = y < height - 1 ? roles[cell + width] : Role.backdrop;
        cost[cell] = COSTS[roles[cell]];
        if (roles[cell] !== Role.body) continue;
        if (Math.max(left, right, above, below) === Role.eye) cost[cell] = COST_BESIDE_EYE;
        else if (left + right === 0 || above + below === 0) cost[cell] = COST_OF_THIN_PART;
      }
    }
    return cost;
  }
}
