/** Points as `x, y, x, y, …`, with y growing downward. */
export type Path = readonly number[];

const STEPS_A_CURVE = 6;
const NUMBERS_A_COMMAND: Readonly<Record<string, number>> = { M: 2, L: 2, Q: 4, C: 6 };
/** A search draws one subject many times in a row, and reading its paths is a fifth of that work. */
const read = new Map<string, Path>();
const MOST_PATHS_KEPT = 500;

/** Points as they are, or those along SVG path data of one stroke, in the commands M, L, Q, C and Z. */
export function pointsOf(path: Path | string): Path {
  if (typeof path !== 'string') return path;
  if (read.size > MOST_PATHS_KEPT) read.clear();
  const points = read.get(path) ?? parsed(path);
  read.set(path, points);
  return points;
}

function parsed(path: string): Path {
  const points: number[] = [];
  for (const [, command, given] of path.matchAll(/([A-Za-df-z])([^A-Za-df-z]*)/g)) {
    const numbers = command === 'Z' ? points.slice(0, 2) : (given.match(/-?[\d.]+(?:e-\d+)?/g) ?? []).map(Number);
    const length = NUMBERS_A_COMMAND[command === 'Z' ? 'L' : command];
    if (numbers.length % length !== 0 || (command === 'M') !== (points.length === 0))
      throw new Error(`bad ${command} in ${path}`);
    for (let at = 0; at < numbers.length; at += length) {
      const controls = points.slice(-2).concat(numbers.slice(at, at + length));
      for (let step = 1; length > 2 && step < STEPS_A_CURVE; step++)
        points.push(along(controls, 0, step / STEPS_A_CURVE), along(controls, 1, step / STEPS_A_CURVE));
      points.push(numbers[at + length - 2], numbers[at + length - 1]);
    }
  }
  return points;
}

/** One coordinate of a point on a Bézier curve, by De Casteljau's method. */
function along(controls: Path, at: number, share: number, degree = controls.length / 2 - 1): number {
  if (degree === 0) return controls[at];
  return (1 - share) * along(controls, at, share, degree - 1) + share * along(controls, at + 2, share, degree - 1);
}

/** Rounds a path's corners by cutting each one twice. An open path keeps its ends. */
export function smooth(path: Path, closed: boolean): Path {
  return cutCorners(cutCorners(path, closed), closed);
}

function cutCorners(path: Path, closed: boolean): Path {
  const cut = closed ? [] : [path[0], path[1]];
  for (let at = 0; at < path.length - (closed ? 0 : 2); at += 2) {
    const next = (at + 2) % path.length;
    const across = (path[next] - path[at]) / 4;
    const down = (path[next + 1] - path[at + 1]) / 4;
    cut.push(path[at] + across, path[at + 1] + down, path[next] - across, path[next + 1] - down);
  }
  if (!closed) cut.push(path[path.length - 2], path[path.length - 1]);
  return cut;
}

/** The point at a distance from a centre. Angles are in turns, clockwise from straight up. */
export function polar(x: number, y: number, distance: number, turns: number): [number, number] {
  return [x + distance * Math.sin(turns * 2 * Math.PI), y - distance * Math.cos(turns * 2 * Math.PI)];
}

const STEPS_A_TURN = 24;

/** Part of an ellipse, between two angles. */
export function arc(x: number, y: number, radiusX: number, radiusY: number, from = 0, to = 1): number[] {
  const steps = Math.ceil(Math.abs(to - from) * STEPS_A_TURN);
  const path: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const angle = (from + ((to - from) * step) / steps) * 2 * Math.PI;
    path.push(x + radiusX * Math.sin(angle), y - radiusY * Math.cos(angle));
  }
  return path;
}

export function star(x: number, y: number, outer: number, inner: number, points: number, turn = 0): number[] {
  const path: number[] = [];
  for (let at = 0; at < 2 * points; at++) path.push(...polar(x, y, at % 2 ? inner : outer, turn + at / (2 * points)));
  return path;
}

/** A shape that is pointed at both ends and `width` across in the middle. */
export function leaf(fromX: number, fromY: number, toX: number, toY: number, width: number): number[] {
  const across = toX - fromX;
  const down = toY - fromY;
  const bulge = (2 * width) / Math.hypot(across, down);
  const path: number[] = [];
  for (let step = 0; step < 12; step++) {
    const along = (step <= 6 ? step : 12 - step) / 6;
    const aside = (step <= 6 ? bulge : -bulge) * along * (1 - along);
    path.push(fromX + across * along - down * aside, fromY + down * along + across * aside);
  }
  return path;
}

/** `count` numbers evenly spaced from `first` to `last`. */
export function spaced(count: number, first: number, last: number): number[] {
  const values: number[] = [];
  for (let at = 0; at < count; at++) values.push(first + (last - first) * (count > 1 ? at / (count - 1) : 0.5));
  return values;
}
