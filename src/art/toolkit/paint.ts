import { type Area, type Canvas, Role } from './canvas.js';
import { CODES } from './colours.js';
import { Cover } from './cover.js';
import { paintEye, seatEye } from './eye.js';
import type { Path } from './path.js';
import type { Brush, Mark } from './pen.js';
import { type Pose, Projection } from './projection.js';
import { plotArea, plotOval, plotPanes, plotPolygon, plotStroke, snap } from './raster.js';
import type { Sketch } from './sketch.js';
import { SPECKLES, TEXTURES, type Texture } from './textures.js';

const UNITS_A_SIDE = 20;
/** On smaller grids a seam would eat the part that it sets off. */
const LEAST_SIDE_FOR_SEAMS = 17;
/** Panes stop growing here and multiply instead. */
const LARGEST_PANE_SCALE = 1.3;

/** Paints a sketch into its area. Scenery gives `Role.scenery`, which makes its cells cheap to flip. */
export function paint(canvas: Canvas, sketch: Sketch, pose: Pose, role: Role = Role.body): void {
  const projection = new Projection(sketch, pose);
  const side = projection.scale * UNITS_A_SIDE;
  const cover = new Cover(canvas, pose.area, projection.axis);
  for (const mark of sketch.marks) {
    const { brush } = mark;
    if (side < brush.leastSide || (canvas.coloured && isSpeckle(brush))) continue;
    const isMirrored = brush.mirrored && sketch.hasAxis;
    const points = projection.apply(mark.path);
    if (brush.effect === 'eye') {
      const axis = isMirrored && mark.path[0] > 0 ? projection.axis : undefined;
      paintEye(canvas, seatEye(canvas, areaOf(points), axis), cover, isMirrored);
      continue;
    }
    cover.restart(isMirrored);
    trace(mark, points, projection.scale, cover);
    if (brush.effect === 'part' && side >= LEAST_SIDE_FOR_SEAMS) carveSeam(canvas, cover.cells);
    if (brush.texture !== undefined) carveTexture(canvas, brush, brush.texture, cover.cells, role, pose.grain ?? 0);
    else if (brush.effect === 'pale') fillPale(canvas, brush, cover.cells, role);
    else applyBrush(canvas, brush, cover.cells, role);
  }
}

/** A texture of lone cells that the subject can do without. */
function isSpeckle({ texture, leastSide }: Brush): boolean {
  return texture !== undefined && leastSide > 0 && SPECKLES.includes(texture);
}

function areaOf(corners: readonly number[]): Area {
  return snap(corners[0], corners[1], corners[2], corners[3]);
}

function trace({ shape, path, sizes }: Mark, points: Path, scale: number, cover: Cover): void {
  if (shape === 'polygon') plotPolygon(points, cover);
  else if (shape === 'stroke') plotStroke(points, sizes[0] * scale, sizes[1] * scale, cover);
  else if (shape === 'oval') plotOval(areaOf(points), cover);
  else if (shape === 'box') plotArea(boxOf(points, path[0] === -path[2]), cover);
  else {
    const cellsOf = (size: number): number => Math.max(1, Math.round(size * Math.min(scale, LARGEST_PANE_SCALE)));
    plotPanes(boxOf(points, false), cellsOf(sizes[0]), cellsOf(sizes[1]), cover);
  }
}

/** A wide or centred box rounds each edge, so that it meets its neighbours. A narrow one keeps its width instead. */
function boxOf(corners: readonly number[], centred: boolean): Area {
  const { 0: x0, 1: y0, 2: x1, 3: y1 } = corners;
  const narrow = snap(x0, y0, x1, y1);
  const wide = Math.abs(x1 - x0) >= (centred ? 1.01 : 2.5);
  const tall = Math.abs(y1 - y0) >= 1;
  return {
    left: wide ? Math.round(Math.min(x0, x1)) | 0 : narrow.left,
    right: wide ? Math.round(Math.max(x0, x1)) | 0 : narrow.right,
    top: tall ? Math.round(Math.min(y0, y1)) | 0 : narrow.top,
    bottom: tall ? Math.round(Math.max(y0, y1)) | 0 : narrow.bottom,
  };
}

function applyBrush(canvas: Canvas, { effect, colour }: Brush, cells: readonly number[], role: Role): void {
  const { roles, colours, ink } = canvas;
  const code = CODES[colour];
  const backdrop = CODES[canvas.backdrop];
  for (const cell of cells) {
    if (effect === 'fill' || effect === 'part') canvas.set(cell, 1, code, role);
    else if (effect === 'erase') canvas.set(cell, 0, backdrop, Role.backdrop);
    else if (roles[cell] < role) continue;
    else if (effect === 'cut') canvas.set(cell, 0, code, carved(role, Role.opening));
    else if (ink[cell]) colours[cell] = code;
  }
}

/** What is carved out of scenery stays scenery. */
function carved(from: Role, wanted: Role): Role {
  return from === Role.scenery ? from : wanted;
}

function carveTexture(
  canvas: Canvas,
  { colour }: Brush,
  texture: Texture,
  cells: readonly number[],
  role: Role,
  grain: number,
): void {
  const { width, roles } = canvas;
  const carves = TEXTURES[texture];
  const chosen: number[] = [];
  for (const cell of cells) {
    const x = cell % width;
    const y = (cell - x) / width;
    if (roles[cell] === role && carves(x + grain, y + (grain >> 1)) && canvas.isRinged(x, y)) chosen.push(cell);
  }
  for (const cell of chosen) canvas.set(cell, 0, CODES[colour], carved(role, Role.texture));
}

function fillPale(canvas: Canvas, { colour, outline }: Brush, cells: readonly number[], role: Role): void {
  const { width, ink } = canvas;
  const inside = new Uint8Array(ink.length);
  for (const cell of cells) inside[cell] = 1;
  const [code, outlineCode] = [CODES[colour], CODES[outline]];
  for (const cell of cells) {
    const x = cell % width;
    let enclosed = x > 0 && x < width - 1 && cell >= width && cell + width < ink.length;
    // Counting corners keeps a slanted outline joined at its sides, which line logic can follow.
    for (let row = cell - width; enclosed && row <= cell + width; row += width)
      enclosed = inside[row - 1] + inside[row] + inside[row + 1] === 3;
    if (enclosed) canvas.set(cell, 0, code, carved(role, Role.opening));
    else canvas.set(cell, 1, outlineCode, role);
  }
}

/** Empties the cells beside a new part, short of the silhouette's edge, so that the subject stays in one piece. */
function carveSeam(canvas: Canvas, cells: readonly number[]): void {
  const { width, ink, roles } = canvas;
  for (const cell of cells) ink[cell] = 1;
  const seam: number[] = [];
  const steps = [-1, 1, -width, width];
  for (const cell of cells) {
    for (let side = 0; side < steps.length; side++) {
      const beside = cell + steps[side];
      if (beside < 0 || beside >= roles.length || roles[beside] !== Role.body) continue;
      if (canvas.inkAround(beside % width, Math.floor(beside / width)) === 4) seam.push(beside);
    }
  }
  for (const cell of seam) canvas.set(cell, 0, canvas.colours[cell], Role.texture);
}
