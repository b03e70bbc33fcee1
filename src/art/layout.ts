import type { Size } from '../core/puzzle/size.js';
import { between } from '../support/random.js';
import type { Brief } from './brief.js';
import type { Area } from './toolkit/canvas.js';
import { aspectOf, type Sketch } from './toolkit/sketch.js';

/** How far a subject may be stretched to fill its room. */
const MOST_STRETCH = 1.16;
/** A subject that spans the grid has long runs, which are quick to place, so an intricate one may stand back. */
const CELLS_A_STEP_BACK = 12;
const LEAST_INTRICACY_TO_STAND_BACK = 0.4;
/** Each of a row or a stack has at least this many cells along it, and this share of the grid's shorter side. */
const LEAST_ROOM = 10;
const LEAST_ROOM_SHARE = 0.8;
/** One more joins a row where it needs no more than this share of its own width from the others. */
const SQUEEZE = 0.3;
/** A wide thing gets more of a row than a narrow one, but less than in proportion. */
const SHARE_BY_ASPECT = 0.7;

/** How many subjects of the lead's shape the grid holds end to end. */
export function castSize(lead: Sketch, { width, height }: Size): number {
  const across = width / height / aspectOf(lead.view);
  const least = Math.max(LEAST_ROOM, LEAST_ROOM_SHARE * Math.min(width, height));
  const room = (Math.max(width, height) + 1) / (least + 1);
  return Math.max(1, Math.floor(Math.min(room, (width > height ? across : 1 / across) + SQUEEZE)));
}

/** Shares the grid's longer side among things of these aspects, with a cell between them. */
export function divide({ width, height }: Size, aspects: readonly number[]): Area[] {
  const across = width > height;
  const whole = { left: 0, top: 0, right: width, bottom: height };
  const shares = aspects.map((aspect) => aspect ** (across ? SHARE_BY_ASPECT : -SHARE_BY_ASPECT));
  const unit = (Math.max(width, height) + 1) / shares.reduce((sum, share) => sum + share);
  let passed = 0;
  return shares.map((share) => {
    const from = Math.round(passed * unit);
    passed += share;
    const to = Math.round(passed * unit) - 1;
    return across ? { ...whole, left: from, right: to } : { ...whole, top: from, bottom: to };
  });
}

/** Where a sketch's view lies: in the middle of its room, and as large as keeps its shape. A framed one rests on the bottom. */
export function fit({ view, isFramed }: Sketch, room: Area, { random, intricacy, varied }: Brief): Area {
  const [roomWidth, roomHeight] = [room.right - room.left, room.bottom - room.top];
  const mostBack = Math.round(Math.min(roomWidth, roomHeight) / CELLS_A_STEP_BACK);
  const back =
    !isFramed && (varied || random() < intricacy - LEAST_INTRICACY_TO_STAND_BACK) ? between(random, 0, mostBack) : 0;
  const stretch = isFramed ? MOST_STRETCH : 1 + (MOST_STRETCH - 1) * random();
  const width = Math.max(1, Math.min(roomWidth - back, Math.round((roomHeight - back) * aspectOf(view) * stretch)));
  const height = Math.max(1, Math.min(roomHeight - back, Math.round((width / aspectOf(view)) * stretch)));
  const left = room.left + (varied ? between(random, 0, roomWidth - width) : (roomWidth - width) >> 1);
  const top = room.top + Math.ceil((roomHeight - height) * (isFramed ? 1 : varied ? random() : 0.5));
  return { left, top, right: left + width, bottom: top + height };
}
