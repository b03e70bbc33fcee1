import { cluesOf } from '../../core/puzzle/clues.js';
import type { Draft } from '../../core/puzzle/draft.js';
import type { Hues } from '../../core/puzzle/palette.js';
import type { ColourPicture } from '../../core/puzzle/picture.js';
import { clamp, type Field } from '../field.js';
import type { Grid } from '../grid.js';

/** An image reduced to a few colours, ready to be laid on any grid. */
export interface Painting extends Hues {
  /** What each neighbour may add to its own colour's claim on a cell, least first. More makes flatter regions. */
  readonly pulls: readonly number[];
  /** For the background and then each colour: how strongly each cell wants it. A lead of 1 is a sure one. */
  claims(grid: Grid): Field[];
}

/** What a neighbour at a corner counts for, against one at a side. It keeps slanted lines from being wiped out. */
const CORNER = 0.5;
const MOST_SWEEPS = 6;

/** Clues are short enough to enjoy at this many runs a line, times the root of the side: 8 at a side of 40. */
const RUNS_A_LINE = 1.27;

/** A painting on a grid, flattened no more than it takes to make its clues short. */
export function settle(painting: Painting, grid: Grid): Draft<ColourPicture> {
  const claims = painting.claims(grid);
  const most = RUNS_A_LINE * (grid.width * grid.height) ** (1 / 4);
  const [least, ...stronger] = painting.pulls;
  let draft = settleBy(least, claims, painting);
  for (const pull of stronger) if (runsALine(draft.picture) > most) draft = settleBy(pull, claims, painting);
  return draft;
}

function runsALine(picture: ColourPicture): number {
  const { rows, columns } = cluesOf(picture);
  return [...rows, ...columns].flat().length / (picture.width + picture.height);
}

/**
 * Gives each cell the colour with the best claim, where each neighbour adds `pull` to the claim of its own colour.
 * A cell costs as much to change as its colour leads by.
 */
function settleBy(pull: number, claims: readonly Field[], { palette, background }: Hues): Draft<ColourPicture> {
  const [{ width, height }] = claims;
  const cells = new Uint8Array(width * height);
  const cost = new Float32Array(cells.length);
  const votes = new Float32Array(claims.length);
  for (let sweep = 0, moved = true; moved && sweep < MOST_SWEEPS; sweep++) {
    moved = sweep === 0;
    for (let cell = 0; cell < cells.length; cell++) {
      const x = cell % width;
      const y = (cell - x) / width;
      for (let colour = 0; colour < votes.length; colour++) votes[colour] = claims[colour].values[cell];
      for (let row = Math.max(0, y - 1); sweep > 0 && row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          if (row !== y || column !== x)
            votes[cells[row * width + column]] += row === y || column === x ? pull : CORNER * pull;
        }
      }
      let best = 0;
      let second = Number.NEGATIVE_INFINITY;
      for (let colour = 1; colour < votes.length; colour++) {
        second = Math.max(second, Math.min(votes[colour], votes[best]));
        if (votes[colour] > votes[best]) best = colour;
      }
      moved ||= cells[cell] !== best;
      cells[cell] = best;
      cost[cell] = clamp(votes[best] - second);
    }
  }
  return { picture: { width, height, cells, palette, background }, cost };
}
