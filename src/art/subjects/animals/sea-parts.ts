// Parts for the detailed drawings of water creatures, in their 25 units.
import type { Pen } from '../kit.js';

/** A cartoon eye, 6 units across, whose pupil may look aside. */
export function roundEye({ pale, fill }: Pen, x: number, y: number, glance = 0): void {
  pale('white').oval(x, y, 3);
  fill('black').oval(x + glance, y, 1.05);
}

/** Rolling water from edge to edge, with its crests at this height. */
export function waves({ fill, oneOf }: Pen, y: number): void {
  const phase = oneOf([0, 0.25, 0.5, 0.75]);
  const points: number[] = [];
  for (let x = 1; x <= 24; x++) points.push(x, y + 1.7 + Math.sin((x / 8 + phase) * 2 * Math.PI));
  fill('blue').solid().line(2, points);
}
