import type { Size } from '../../core/puzzle/size.js';
import { pick } from '../../support/random.js';
import type { Commission } from '../commission.js';
import { DIAGONAL, type Figure } from '../subject.js';
import type { Canvas } from '../toolkit/canvas.js';
import { aspectOf, type Sketch, sketch } from '../toolkit/sketch.js';
import { reachesEveryEdge } from './edges.js';
import { isCramped } from './layout.js';
import { stage } from './stage.js';
import { SURROUNDINGS } from './surroundings.js';

const MOST_LAYOUTS = 12;
/** A tilt that moves the subject's ends by fewer cells only looks ragged. */
const LEAST_TILT_IN_CELLS = 4.4;
/** Each of a row or a stack has at least this many cells along it. */
const LEAST_ROOM = 10;

/** Sets a figure in its surroundings, with companions or copies of itself where the grid is long. */
export function composeFigures(
  lead: Figure,
  companions: () => readonly Figure[],
  commission: Commission,
): { canvas: Canvas; cast: Figure[] } {
  const { size, random } = commission;
  for (let layout = 1; ; layout++) {
    const cast = [lead];
    const sketches = [posed(lead, commission)];
    const count = castSize(sketches[0], size);
    const others = count > 1 ? companions() : [];
    while (cast.length < count) {
      cast.push(others.length > 0 ? pick(random, others) : lead);
      sketches.push(posed(cast[cast.length - 1], commission));
    }
    // Props may find no room along an empty edge. The last layouts leave them none to fill.
    const canvas = stage(sketches, SURROUNDINGS[lead.setting], commission, layout >= MOST_LAYOUTS - 1);
    if (layout === MOST_LAYOUTS || isCramped(size) || reachesEveryEdge(canvas)) return { canvas, cast };
  }
}

function isOblong({ width, height }: Size): boolean {
  return Math.max(width / height, height / width) >= 1.4;
}

/** How many subjects of the lead's shape the grid holds end to end. */
function castSize(lead: Sketch, size: Size): number {
  if (!isOblong(size)) return 1;
  const across = size.width / size.height / aspectOf(lead);
  const room =
    (Math.max(size.width, size.height) + 1) / (Math.max(LEAST_ROOM, 0.8 * Math.min(size.width, size.height)) + 1);
  return Math.floor(Math.min(room, (size.width > size.height ? across : 1 / across) + 0.3));
}

function posed({ draw, tilt = 0, oneWay }: Figure, { size, random, intricacy }: Commission): Sketch {
  const turns = Math.abs(tilt);
  const shows = turns * Math.PI * Math.min(size.width, size.height) >= LEAST_TILT_IN_CELLS;
  const tilted = shows && !isOblong(size) && random() < (turns === DIAGONAL ? 0.4 : 0.1) + 0.5 * intricacy;
  return sketch(draw, random, tilted ? tilt : 0, oneWay);
}
