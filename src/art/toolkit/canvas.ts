import type { Size } from '../../core/puzzle/size.js';
import { CODES, type Colour } from './colours.js';

/** `right` and `bottom` lie just outside. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What a cell shows, which decides what may be drawn over it. A shape's cells are `solid`, or else `outline` and `paper`. */
export const Role = { backdrop: 0, solid: 1, outline: 2, paper: 3, seam: 4, opening: 5, eye: 6 } as const;
export type Role = (typeof Role)[keyof typeof Role];

export function isShape(role: number): boolean {
  return role >= Role.solid && role <= Role.paper;
}

/** A grid being painted: the puzzle's cells, the reveal's colours and each cell's role. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly ink: Uint8Array;
  readonly colours: Uint8Array;
  readonly roles: Uint8Array;
  /** 1 where changing the cell would spoil a circle, a straight edge, a matching pair or an eye. */
  readonly exact: Uint8Array;

  constructor(
    { width, height }: Size,
    readonly backdrop: Colour,
    /** Whether it will be a puzzle of several colours, which needs no outline to show a light shape. */
    readonly coloured = false,
  ) {
    this.width = width;
    this.height = height;
    const cells = width * height;
    // One buffer, since a search makes thousands of canvases and each buffer is slow to make.
    const layers = new Uint8Array(4 * cells);
    [this.ink, this.roles, this.colours, this.exact] = [0, 1, 2, 3].map((at) =>
      layers.subarray(at * cells, (at + 1) * cells),
    );
    this.colours.fill(CODES[backdrop]);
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

  /** How many of the four cells beside this one are inked. */
  inkAround(x: number, y: number): number {
    return this.inkAt(x - 1, y) + this.inkAt(x + 1, y) + this.inkAt(x, y - 1) + this.inkAt(x, y + 1);
  }

  /** How many of the four cells at its corners are inked. */
  inkAtCorners(x: number, y: number): number {
    return this.inkAt(x - 1, y - 1) + this.inkAt(x + 1, y - 1) + this.inkAt(x - 1, y + 1) + this.inkAt(x + 1, y + 1);
  }
}
