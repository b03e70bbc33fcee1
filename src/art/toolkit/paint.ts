import { type Area, type Canvas, Role } from './canvas.js';
import { CODES } from './colours.js';
import { Cover } from './cover.js';
import { paintEye } from './eye.js';
import { inkCut, inkShape, tint } from './ink.js';
import type { Look } from './look.js';
import { type Brush, drawsShape, type Mark } from './pen.js';
import { type Pose, Projection } from './projection.js';
import { plotArea, plotOval, plotPanes, plotPolygon, plotRing, plotStroke, snap } from './raster.js';
import type { Sketch } from './sketch.js';

/** Panes stop growing here and multiply instead. */
const LARGEST_PANE_SCALE = 1.3;
/** Up to this many cells across, a circle stays round however the drawing is stretched. */
const LARGEST_TRUE_CIRCLE = 9;

/** Paints a sketch, a layer at a time. A layer is one brush's marks, with any `fill` of the same paint that follows. */
export function paint(canvas: Canvas, sketch: Sketch, pose: Pose, look: Look): void {
  const projection = new Projection(sketch, pose);
  const cover = new Cover(canvas, projection.clip(canvas));
  let layer: Brush | undefined;
  const finishLayer = (): void => {
    if (layer !== undefined) inkLayer(canvas, layer, cover, look);
    layer = undefined;
    cover.clear();
  };
  for (const mark of sketch.marks) {
    const { brush } = mark;
    if (layer !== undefined && !joins(brush, layer)) finishLayer();
    const axis = mark.isMirrored ? projection.axisOf(mark) : undefined;
    const points = projection.apply(mark);
    if (brush.effect === 'eye') {
      paintEye(canvas, ovalOf(mark, points, projection.scale), axis, cover);
      continue;
    }
    layer ??= brush;
    cover.begin(axis, mark.shape !== 'polygon' && mark.shape !== 'stroke');
    trace(mark, points, projection.scale, look.boldness, cover);
  }
  finishLayer();
}

function joins(brush: Brush, layer: Brush): boolean {
  const isSamePaint = brush.colour === layer.colour && brush.isSolid === layer.isSolid;
  return brush === layer || (brush.effect === 'fill' && drawsShape(layer) && isSamePaint);
}

function inkLayer(canvas: Canvas, brush: Brush, cover: Cover, look: Look): void {
  const { effect } = brush;
  if (effect === 'tint') tint(canvas, brush, cover);
  else if (effect === 'cut') inkCut(canvas, brush, cover, look);
  else if (effect === 'erase')
    for (const cell of cover.cells) canvas.set(cell, 0, CODES[canvas.backdrop], Role.backdrop);
  else inkShape(canvas, brush, cover, look);
  if (effect !== 'tint')
    for (const cell of cover.cells) canvas.exact[cell] = Number(cover.isExact(cell) || !drawsShape(brush));
}

function trace(mark: Mark, points: readonly number[], scale: number, boldness: number, cover: Cover): void {
  const { shape, path, sizes } = mark;
  const cellsOf = (size: number, most = scale): number => Math.max(1, Math.round(size * Math.min(scale, most)));
  if (shape === 'polygon') plotPolygon(points, cover);
  else if (shape === 'stroke') plotStroke(points, sizes[0] * scale * boldness, sizes[1] * scale * boldness, cover);
  else if (shape === 'oval') plotOval(ovalOf(mark, points, scale), cover);
  else if (shape === 'ring') plotRing(ovalOf(mark, points, scale), cellsOf(sizes[0] * boldness), cover);
  else if (shape === 'box') plotArea(boxOf(points, path[0] === -path[2]), cover);
  else
    plotPanes(
      boxOf(points, false),
      cellsOf(sizes[0], LARGEST_PANE_SCALE),
      cellsOf(sizes[1], LARGEST_PANE_SCALE),
      cover,
    );
}

/** A small oval takes its size from the scale alone, so that equal ones match wherever they lie. */
function ovalOf({ path }: Mark, [x0, y0, x1, y1]: readonly number[], scale: number): Area {
  const across = (Math.abs(path[2] - path[0]) * scale) / 2;
  const down = (Math.abs(path[3] - path[1]) * scale) / 2;
  if (2 * Math.max(across, down) > LARGEST_TRUE_CIRCLE) return snap(x0, y0, x1, y1);
  return snap((x0 + x1) / 2 - across, (y0 + y1) / 2 - down, (x0 + x1) / 2 + across, (y0 + y1) / 2 + down);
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
