import { type Area, type Canvas, Role } from './canvas.js';
import { CODES } from './colours.js';
import type { Cover } from './cover.js';
import { plotOval } from './raster.js';

/** Across and down, the least first. */
const NUDGES = [
  [0, 0],
  [0, 1],
  [-1, 0],
  [1, 0],
  [0, -1],
  [-1, 1],
  [1, 1],
] as const;
/** The least side of an eye that has a pupil: in a solid head, and on paper, where its rim takes room too. */
const LEAST_WITH_PUPIL = { solid: 3, paper: 6 };
/** A dark eye of this side has a glint. */
const LEAST_WITH_GLINT = 3;

/** Light in a solid head and dark on paper. Rounding can put it on the head's edge or against its twin, so it may move a cell. */
export function paintEye(canvas: Canvas, area: Area, axis: number | undefined, cover: Cover): void {
  const { width } = canvas;
  const covered = (oval: Area): number[] => {
    cover.clear();
    cover.begin(axis, true);
    plotOval(oval, cover);
    return cover.cells;
  };
  const daub = (oval: Area, ink: number): void => {
    for (const cell of covered(oval)) canvas.set(cell, ink, ink ? CODES.black : CODES.white, Role.eye);
    for (const cell of cover.cells) canvas.exact[cell] = 1;
  };
  const isClear = (cell: number): boolean =>
    canvas.roles[cell] !== Role.backdrop &&
    canvas.inkAround(cell % width, Math.floor(cell / width)) === 4 * canvas.ink[cell];
  const isPair = axis !== undefined && area.left + area.right !== 2 * axis;
  const seats = NUDGES.map(([across, down]) => moved(area, across, down, 0));
  const seat =
    seats.find((each) => (!isPair || each.left > axis || each.right < axis) && covered(each).every(isClear)) ?? area;
  const [first] = covered(seat);
  const side = Math.min(seat.right - seat.left, seat.bottom - seat.top);
  const isOnPaper = !canvas.ink[first];
  // A light eye on the head's edge would be a notch.
  if (isOnPaper || seat !== area) daub(seat, Number(isOnPaper));
  if (isOnPaper && side >= LEAST_WITH_PUPIL.paper) daub(moved(seat, 0, 0, 1), 0);
  if (side >= (isOnPaper ? LEAST_WITH_PUPIL.paper : LEAST_WITH_PUPIL.solid))
    daub(moved(seat, 0, 0, Math.floor(side / 3)), 1);
  else if (isOnPaper && side >= LEAST_WITH_GLINT)
    daub({ left: seat.left + 1, top: seat.top + 1, right: seat.left + 2, bottom: seat.top + 2 }, 0);
  cover.clear();
}

function moved({ left, top, right, bottom }: Area, across: number, down: number, inward: number): Area {
  return {
    left: left + across + inward,
    top: top + down + inward,
    right: right + across - inward,
    bottom: bottom + down - inward,
  };
}
