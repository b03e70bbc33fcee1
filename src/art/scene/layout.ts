import type { Size } from '../../core/puzzle/size.js';
import { between, pick, type Random } from '../../support/random.js';
import type { Area } from '../toolkit/canvas.js';

/** How far a subject may be stretched to fill its room. */
export const MOST_STRETCH = 1.18;
const MOST_MARGIN = 0.11;
/** A subject that fills a cramped grid may be stretched further. */
const MOST_CRAMPED_STRETCH = 1.4;
const SMALLEST_ROOMY_GRID = 13;

/** Whether a grid has no cells to spare for margins, props or ground that touches the subject. */
export function isCramped({ width, height }: Size): boolean {
  return Math.min(width, height) < SMALLEST_ROOMY_GRID;
}

/** All of a room, or its middle where the subject would be stretched out of shape. */
export function fill(aspect: number, room: Area): Area {
  const roomWidth = room.right - room.left;
  const roomHeight = room.bottom - room.top;
  const width = Math.min(roomWidth, Math.round(roomHeight * aspect * MOST_CRAMPED_STRETCH));
  const height = Math.min(roomHeight, Math.round((roomWidth / aspect) * MOST_CRAMPED_STRETCH));
  const left = room.left + ((roomWidth - width) >> 1);
  const top = room.top + ((roomHeight - height) >> 1);
  return { left, top, right: left + width, bottom: top + height };
}

/** An area moved sideways to the middle of a room. */
export function centred(area: Area, room: Area): Area {
  const shift = (room.left + room.right - area.left - area.right) >> 1;
  return { ...area, left: area.left + shift, right: area.right + shift };
}

export function whole({ width, height }: Size): Area {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** Shares the grid's longer side among things of these aspects, with a cell between them. */
export function divide(size: Size, aspects: readonly number[]): Area[] {
  const across = size.width > size.height;
  const shares = aspects.map((aspect) => aspect ** (across ? 0.7 : -0.7));
  const unit = (Math.max(size.width, size.height) + 1) / shares.reduce((sum, share) => sum + share);
  let passed = 0;
  return shares.map((share) => {
    const from = Math.round(passed * unit);
    passed += share;
    const to = Math.round(passed * unit) - 1;
    return across ? { ...whole(size), left: from, right: to } : { ...whole(size), top: from, bottom: to };
  });
}

/** Most of a room, in about the given aspect. A standing thing rests on the room's bottom edge. */
export function fit(aspect: number, room: Area, standing: boolean, random: Random): Area {
  const roomWidth = room.right - room.left;
  const roomHeight = room.bottom - room.top;
  const side = Math.min(roomWidth, roomHeight);
  const stretch = MOST_STRETCH * (0.88 + random() * 0.2);
  const margin = (): number => Math.floor(random() * (1 + side * MOST_MARGIN));
  const width = Math.min(roomWidth - margin(), Math.round(roomHeight * aspect * stretch));
  const height = Math.min(roomHeight - (random() < 0.7 ? margin() : 0), Math.round((width / aspect) * stretch));
  const spare = roomHeight - height;
  const left = room.left + between(random, 0, roomWidth - width);
  const top = room.top + (standing ? spare : pick(random, [between(random, 0, spare), spare]));
  return { left, top, right: left + width, bottom: top + height };
}
