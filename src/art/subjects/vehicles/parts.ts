import type { Pen } from '../kit.js';

const TYRE = 1.7;
/** A smaller wheel has no room for an axle inside its hub. */
const LEAST_RADIUS_WITH_AXLE = 4.2;

/** A wheel for a detailed drawing, set off from the body by its arch. */
export function wheel({ fill, part, cut }: Pen, x: number, y: number, radius: number): void {
  part('black').oval(x, y, radius);
  cut('silver').oval(x, y, radius - Math.max(TYRE + 0.3, radius * 0.4));
  if (radius >= LEAST_RADIUS_WITH_AXLE) fill('black').oval(x, y, radius > 6 ? 1.5 : 0.5);
}

/** A wheel of five cells in a drawing of fifteen. */
export function smallWheel({ fill, cut }: Pen, x: number, y: number): void {
  fill('black').oval(x, y, 2.5);
  cut('silver').oval(x, y, 0.5);
}

/** The sea across a frame of 25 units, with its crests at `top`. */
export function waves({ fill, count, oneOf }: Pen, top: number): void {
  const length = oneOf([6, 8]);
  const start = -0.5 - count(1, length);
  let path = `M ${start} ${top + 0.5}`;
  for (let x = start; x < 26; x += length) {
    path += ` Q ${x + length / 4} ${top + 3} ${x + length / 2} ${top + 3}`;
    path += ` Q ${x + 0.75 * length} ${top + 3} ${x + length} ${top + 0.5}`;
  }
  fill('blue').solid().line(oneOf([1.1, 1.6]), path);
}

/** A plume that leaves a funnel at the pen's origin and swells as it drifts to the left, 14 units by 7. */
export function smoke({ pale }: Pen): void {
  pale('white').oval(-1, -2, 2.5, 2).oval(-5, -4, 3.5, 2.6).oval(-10.5, -4, 3.5, 3);
}

/** A cloud of 10 units by 6, whose flat base has its middle at the pen's origin. */
export function cloud({ pale }: Pen): void {
  pale('white').oval(-2.5, -2, 2.5, 2).oval(0.5, -3.5, 3, 2.5).oval(2.5, -2, 2.5, 2).box(-3, -2, 3, 0);
}
