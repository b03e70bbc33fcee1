import { between, pick, type Random } from '../../support/random.js';
import type { Area } from './canvas.js';
import type { Colour } from './colours.js';
import { arc, leaf, type Path, pointsOf, smooth } from './path.js';

/** What a mark does to the cells that it covers. `Pen` describes each. */
export type Effect = 'fill' | 'part' | 'pale' | 'cut' | 'erase' | 'tint' | 'eye';

/** One shape of a sketch. Boxes, ovals, rings and panes hold two opposite corners. */
export interface Mark {
  readonly brush: Brush;
  readonly shape: 'box' | 'oval' | 'ring' | 'panes' | 'polygon' | 'stroke';
  /** Its x counts from `axis`. */
  readonly path: Path;
  /** A stroke's width at its start and its end, a ring's width, or a pane's width and height. */
  readonly sizes: readonly number[];
  readonly axis: number;
  readonly isMirrored: boolean;
}

/** What a drawing leaves behind. */
export interface Page {
  readonly marks: Mark[];
  frame?: Area;
}

/** How a part is set into a drawing. */
export interface Placing {
  readonly scale?: number;
  /** Clockwise, as a share of a full turn. */
  readonly turns?: number;
  /** Left to right, before it is turned. */
  readonly flip?: boolean;
}

interface Place extends Required<Placing> {
  readonly x: number;
  readonly y: number;
}

export function drawsShape({ effect }: Brush): boolean {
  return effect === 'fill' || effect === 'part' || effect === 'pale';
}

/** Adds marks of one effect and colour to a sketch. The units are the drawing's own, and y grows downward. */
export class Brush {
  leastSide = 0;
  isSolid = false;
  private isMirrored = false;

  constructor(
    private readonly page: Page,
    private readonly place: Place,
    readonly effect: Effect,
    readonly colour: Colour,
    readonly outline?: Colour,
  ) {}

  /** Draws the marks that follow on both sides of the pen's x = 0, matching cell for cell. */
  both(): this {
    this.isMirrored = true;
    return this;
  }

  /** Leaves this brush's marks out on grids whose shorter side is less. */
  from(side: number): this {
    this.leastSide = side;
    return this;
  }

  /** Never outlined, however light the paint. */
  solid(): this {
    this.isSolid = true;
    return this;
  }

  box(left: number, top: number, right: number, bottom: number): this {
    if (this.place.turns !== 0) return this.poly([left, top, right, top, right, bottom, left, bottom]);
    // Two halves that were rounded apart could leave a slit down the middle.
    return this.add('box', [this.isMirrored && left === 0 ? -right : left, top, right, bottom]);
  }

  oval(x: number, y: number, radiusX: number, radiusY = radiusX): this {
    if (this.place.turns !== 0 && radiusX !== radiusY) return this.poly(arc(x, y, radiusX, radiusY));
    return this.add('oval', [x - radiusX, y - radiusY, x + radiusX, y + radiusY]);
  }

  ring(width: number, x: number, y: number, radiusX: number, radiusY = radiusX): this {
    if (this.place.turns !== 0 && radiusX !== radiusY) return this.line(width, arc(x, y, radiusX, radiusY));
    const [across, down] = [radiusX + width / 2, radiusY + width / 2];
    return this.add('ring', [x - across, y - down, x + across, y + down], [width]);
  }

  /** Rows of equal panes, such as windows. They are always upright. */
  panes(left: number, top: number, right: number, bottom: number, width: number, height = width): this {
    return this.add('panes', [left, top, right, bottom], [width, height]);
  }

  /** A closed shape through points, or along SVG path data as `pointsOf` reads it. */
  poly(path: Path | string): this {
    return this.add('polygon', pointsOf(path));
  }

  /** A polygon with its corners rounded off. */
  blob(path: Path): this {
    return this.poly(smooth(path, true));
  }

  leaf(fromX: number, fromY: number, toX: number, toY: number, width: number): this {
    return this.poly(leaf(fromX, fromY, toX, toY, width));
  }

  /** Its width is rounded to whole cells, and is at least one. */
  line(width: number, path: Path | string, endWidth = width): this {
    return this.add('stroke', pointsOf(path), [width, endWidth]);
  }

  /** A line with its corners rounded off. */
  curve(width: number, path: Path, endWidth = width): this {
    return this.line(width, smooth(path, false), endWidth);
  }

  private add(shape: Mark['shape'], path: Path, sizes: readonly number[] = []): this {
    const { place, page } = this;
    // Once turned, the twins no longer match across an upright axis, so each is a mark of its own.
    const isMirrored = this.isMirrored && place.turns === 0;
    for (const side of this.isMirrored && !isMirrored ? [1, -1] : [1]) {
      const moved =
        shape === 'polygon' || shape === 'stroke' ? placed(path, place, side) : placedUpright(path, place, side);
      page.marks.push({
        brush: this,
        shape,
        path: moved,
        sizes: sizes.map((size) => size * place.scale),
        axis: place.x,
        isMirrored,
      });
    }
    return this;
  }
}

/** The path in the sketch's units, but with its x counted from the place's. */
function placed(path: Path, { y, scale, turns, flip }: Place, side: number): number[] {
  const [sine, cosine] = [scale * Math.sin(turns * 2 * Math.PI), scale * Math.cos(turns * 2 * Math.PI)];
  const moved: number[] = [];
  for (let at = 0; at < path.length; at += 2) {
    const across = path[at] * (flip ? -side : side);
    moved.push(across * cosine - path[at + 1] * sine, y + across * sine + path[at + 1] * cosine);
  }
  return moved;
}

function placedUpright([left, top, right, bottom]: Path, place: Place, side: number): number[] {
  const [x, y] = placed([(left + right) / 2, (top + bottom) / 2], place, side);
  const [across, down] = [((right - left) * place.scale) / 2, ((bottom - top) * place.scale) / 2];
  return [x - across, y - down, x + across, y + down];
}

/** What a subject draws with. Later marks cover earlier ones. The members need no `this`, so a subject takes those it uses. */
export interface Pen {
  /** The grid's shorter side, in cells. */
  readonly side: number;
  /** A shape that the look inks solid or outlined. It merges with a shape of the same paint drawn just before. */
  fill(colour: Colour): Brush;
  /** Like `fill`, but always set off from what lies under it: by its outline, or where both are solid by an empty seam. */
  part(colour: Colour): Brush;
  /** A shape that is always outlined, such as a face. In a colour puzzle it has an outline only if that is given a paint. */
  pale(colour: Colour, outline?: Colour): Brush;
  /** A detail that stands out from what is drawn so far: empty on a solid shape, and inked on an outlined one. */
  cut(colour: Colour): Brush;
  /** Back to the backdrop. It leaves an outlined shape open, so use it on solid ones. */
  erase(): Brush;
  /** Colours what is drawn so far, and leaves the black-and-white puzzle as it is. */
  tint(colour: Colour): Brush;
  /** An eye that stays inside the head, and gains a glint or a pupil where it is large enough. `both` gives a matching pair. */
  eye(x: number, y: number, radiusX?: number, radiusY?: number): { both(): void };
  /** A pen for a part, whose origin is at this point. */
  at(x: number, y: number, placing?: Placing): Pen;
  /** Shows only this square or rectangle, for a close view or a scene that runs off the edges. It is in the first pen's units. */
  frame(left: number, top: number, right: number, bottom: number): void;
  vary(least: number, most: number): number;
  count(least: number, most: number): number;
  chance(probability: number): boolean;
  oneOf<const Item>(items: readonly Item[]): Item;
}

const ORIGIN: Place = { x: 0, y: 0, scale: 1, turns: 0, flip: false };

export function createPen(page: Page, random: Random, side: number, place = ORIGIN): Pen {
  return {
    side,
    fill: (colour) => new Brush(page, place, 'fill', colour),
    part: (colour) => new Brush(page, place, 'part', colour),
    pale: (colour, outline) => new Brush(page, place, 'pale', colour, outline),
    cut: (colour) => new Brush(page, place, 'cut', colour),
    erase: () => new Brush(page, place, 'erase', 'white'),
    tint: (colour) => new Brush(page, place, 'tint', colour),
    eye(x, y, radiusX = 0.65, radiusY = radiusX) {
      const draw = (brush: Brush): Brush => brush.oval(x, y, radiusX, place.turns === 0 ? radiusY : radiusX);
      const brush = draw(new Brush(page, place, 'eye', 'white'));
      return { both: () => page.marks.pop() && draw(brush.both()) };
    },
    at(x, y, { scale = 1, turns = 0, flip = false } = {}) {
      const [across, down] = placed([x, y], place, 1);
      const turned = place.turns + (place.flip ? -turns : turns);
      return createPen(page, random, side, {
        x: place.x + across,
        y: down,
        scale: place.scale * scale,
        turns: turned,
        flip: place.flip !== flip,
      });
    },
    frame(left, top, right, bottom) {
      page.frame = { left, top, right, bottom };
    },
    vary: (least, most) => least + random() * (most - least),
    count: (least, most) => between(random, least, most),
    chance: (probability) => random() < probability,
    oneOf: (items) => pick(random, items),
  };
}
