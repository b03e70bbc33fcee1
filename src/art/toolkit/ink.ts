// What each kind of brush does to the cells that it covers.
import { type Canvas, isShape, Role } from './canvas.js';
import { CODES, LIGHTNESS, SHADOWS } from './colours.js';
import type { Cover } from './cover.js';
import type { Look } from './look.js';
import type { Brush } from './pen.js';

/** An outlined shape with less of itself left inside would look like a solid one with holes. */
const LEAST_PAPER_SHARE = 0.3;
/** A shadow would swallow a shape that has less of the grid, or the eye of a pale face. */
const LEAST_SHADED_SHARE = 0.12;
/** On paper, a cut that is darker than this or than the paper's paint is inked whole. */
const LEAST_LIGHT_CUT = 0.8;
/** On smaller grids a seam would eat the part that it sets off. */
const LEAST_SIDE_FOR_SEAMS = 14;

export function inkShape(canvas: Canvas, brush: Brush, cover: Cover, look: Look): void {
  const { cells } = cover;
  const code = CODES[brush.colour];
  const isPale = brush.effect === 'pale' && (!canvas.coloured || brush.outline !== undefined);
  if (isPale || (look.outlined[code] && !brush.isSolid)) {
    const edges = edgesOf(canvas, cover, look, !isPale && cells.length >= LEAST_SHADED_SHARE * canvas.ink.length);
    if (isPale || edges.length <= (1 - LEAST_PAPER_SHARE) * cells.length) {
      const outline = brush.outline === undefined ? SHADOWS[code] : CODES[brush.outline];
      for (const cell of cells) canvas.set(cell, 0, code, Role.paper);
      for (const cell of edges) canvas.set(cell, 1, outline, Role.outline);
      return;
    }
  }
  for (const cell of cells) canvas.set(cell, 1, code, Role.solid);
  if (brush.effect !== 'fill' && Math.min(canvas.width, canvas.height) >= LEAST_SIDE_FOR_SEAMS)
    carveSeam(canvas, cover);
}

/** The covered cells that an outline needs. Ink that is beside the shape already serves as outline. */
function edgesOf(
  canvas: Canvas,
  cover: Cover,
  { weight, bridged, shadow, shadowSide }: Look,
  isShaded: boolean,
): number[] {
  const steps: number[] = [];
  for (let down = -weight; down <= weight; down++) {
    for (let across = -weight; across <= weight; across++) {
      if ((across || down) && across ** 2 + down ** 2 <= weight ** 2 + Number(bridged)) steps.push(across, down);
    }
  }
  for (let far = weight + 1; isShaded && far <= weight + shadow; far++) steps.push(shadowSide * far, 0, 0, far);
  return cover.cells.filter((cell) => {
    const x = cell % canvas.width;
    const y = (cell - x) / canvas.width;
    for (let at = 0; at < steps.length; at += 2) {
      if (!cover.has(x + steps[at], y + steps[at + 1]) && !canvas.inkAt(x + steps[at], y + steps[at + 1])) return true;
    }
    return false;
  });
}

/** Empties the cells beside a new part, short of the silhouette's edge, so that the subject stays in one piece. */
function carveSeam(canvas: Canvas, cover: Cover): void {
  const { width, roles } = canvas;
  const seam: number[] = [];
  for (const cell of cover.cells) {
    for (const beside of [cell - 1, cell + 1, cell - width, cell + width]) {
      const x = beside % width;
      const y = (beside - x) / width;
      if (roles[beside] === Role.solid && !cover.has(x, y) && canvas.inkAround(x, y) === 4) seam.push(beside);
    }
  }
  for (const cell of seam) canvas.set(cell, 0, canvas.colours[cell], Role.seam);
}

/** A cut stands out from what it lies on. It empties solid cells, and on paper it is inked: whole, or round its edge if light. */
export function inkCut(canvas: Canvas, { colour }: Brush, cover: Cover, look: Look): void {
  const { roles, colours } = canvas;
  const code = CODES[colour];
  const onPaper = cover.cells.find((cell) => roles[cell] === Role.paper);
  const isLight = onPaper !== undefined && LIGHTNESS[code] >= Math.max(LEAST_LIGHT_CUT, LIGHTNESS[colours[onPaper]]);
  const edges = isLight ? new Set(edgesOf(canvas, cover, look, false)) : undefined;
  for (const cell of cover.cells) {
    if (roles[cell] === Role.backdrop || roles[cell] === Role.outline) continue;
    canvas.set(cell, Number(roles[cell] === Role.paper && (edges?.has(cell) ?? true)), code, Role.opening);
  }
}

export function tint({ roles, colours }: Canvas, { colour }: Brush, { cells }: Cover): void {
  for (const cell of cells) if (isShape(roles[cell]) && roles[cell] !== Role.outline) colours[cell] = CODES[colour];
}
