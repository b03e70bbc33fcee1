import type { Size } from '../../core/puzzle/size.js';
import type { Brief } from '../brief.js';
import type { Area } from './canvas.js';
import type { Mark } from './pen.js';
import type { Sketch } from './sketch.js';

/** Changes the proportions along one direction: how much each end is enlarged, at the middle's cost. 0 is no change. */
interface Warp {
  readonly start: number;
  readonly end: number;
}

/** Where and how a sketch lies on the grid. */
export interface Pose {
  /** Nothing is drawn outside this. */
  readonly room: Area;
  /** Where the sketch's view lies. */
  readonly area: Area;
  readonly facesLeft?: boolean;
  readonly across?: Warp;
  readonly down?: Warp;
}

const NO_WARP: Warp = { start: 0, end: 0 };
/** The top and the front hold the head, which may grow but hardly shrink: the subject is known by it. */
const HEAD_WARP = [-0.3, 0.7] as const;
const TAIL_WARP = [-0.62, 0.5] as const;
/** A warp has to move parts by a cell to show. Past this side a gentler one does. */
const SIDE_OF_FULL_WARP = 14;
/** This much of a warp changes how the edges round, and with that the passes, but not the proportions. */
const UNSEEN_WARP = 0.25;
/** A shape that passes the grid's edge by this many cells is cropped there, and has no outline along it. */
const LEAST_CROP = 0.6;

/** Gives every subject a facing and slightly other proportions, on top of what its drawing varies. */
export function randomPose(room: Area, area: Area, { random, varied }: Brief): Pose {
  const side = Math.max(area.right - area.left, area.bottom - area.top);
  const strength = (varied ? 1 : UNSEEN_WARP) * Math.min(1, SIDE_OF_FULL_WARP / side);
  // The cosine favours the extremes, which keeps two pictures of one subject further apart.
  const amount = ([least, most]: readonly [number, number]): number =>
    strength * (least + ((most - least) * (1 + Math.cos(random() * Math.PI))) / 2);
  return {
    room,
    area,
    facesLeft: random() < 0.5,
    across: { start: amount(TAIL_WARP), end: amount(HEAD_WARP) },
    down: { start: amount(HEAD_WARP), end: amount(TAIL_WARP) },
  };
}

/** Maps a sketch's units onto cells so that its view fills the pose's area. */
export class Projection {
  /** Cells to a unit. */
  readonly scale: number;
  private readonly facesLeft: boolean;
  /** Where anything is mirrored, a warp across would set it off its middle. */
  private readonly isRigid: boolean;

  constructor(
    private readonly sketch: Sketch,
    private readonly pose: Pose,
  ) {
    const sizeOf = ({ left, top, right, bottom }: Area): number => (right - left) * (bottom - top);
    this.scale = Math.sqrt(sizeOf(pose.area) / sizeOf(sketch.view));
    this.facesLeft = pose.facesLeft === true && !sketch.oneWay;
    this.isRigid = sketch.marks.some(({ isMirrored }) => isMirrored);
  }

  /** The room, and a cell more wherever the drawing goes on past the grid's edge. */
  clip({ width, height }: Size): Area {
    const { extent } = this.sketch;
    const { left, top, right, bottom } = this.pose.room;
    const ends = [this.columnOf(extent.left), this.columnOf(extent.right)];
    return {
      left: left - Number(left === 0 && Math.min(...ends) < -LEAST_CROP),
      top: top - Number(top === 0 && this.rowOf(extent.top) < -LEAST_CROP),
      right: right + Number(right === width && Math.max(...ends) > width + LEAST_CROP),
      bottom: bottom + Number(bottom === height && this.rowOf(extent.bottom) > height + LEAST_CROP),
    };
  }

  /** On a cell's middle or its edge, so that mirrored marks match cell for cell. */
  axisOf({ axis }: Mark): number {
    return Math.round(2 * this.columnOf(axis)) / 2;
  }

  apply(mark: Mark): number[] {
    const { path, axis } = mark;
    const shift = this.isRigid ? this.axisOf(mark) - this.columnOf(axis) : 0;
    return path.map((value, at) => (at % 2 ? this.rowOf(value) : this.columnOf(axis + value) + shift));
  }

  private columnOf(x: number): number {
    const { left, right } = this.sketch.view;
    const { area, across = NO_WARP } = this.pose;
    const share = warped((x - left) / (right - left), this.isRigid ? NO_WARP : across);
    return area.left + (area.right - area.left) * (this.facesLeft ? 1 - share : share);
  }

  private rowOf(y: number): number {
    const { top, bottom } = this.sketch.view;
    const { area, down = NO_WARP } = this.pose;
    return area.top + (area.bottom - area.top) * warped((y - top) / (bottom - top), down);
  }
}

function warped(share: number, { start, end }: Warp): number {
  return share > 0 && share < 1 ? share + (start * (1 - share) - end * share) * share * (1 - share) : share;
}
