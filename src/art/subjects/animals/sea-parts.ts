// Parts for the detailed drawings of water creatures, in their 25 units.
import { type Pen, spaced } from '../kit.js';

/** An open smile under the pen's origin. A thin curve would leave line logic in doubt. */
export function smile({ cut }: Pen, y: number, reach: number): void {
  cut('brick').both().poly(`M 0 ${y} L ${reach} ${y} Q ${reach - 0.3} ${y + 2.3} 0 ${y + 2.3}`);
}

/** A band of rolling water, 4 units deep from crests at this height. */
export function waves({ fill, oneOf }: Pen, y: number): void {
  const phase = oneOf([0, 0.25, 0.5]);
  const edge = (xs: number[], depth: number): number[] =>
    xs.flatMap((x) => [x, y + depth + Math.sin((x / 8 + phase) * 2 * Math.PI)]);
  fill('blue').solid().poly([...edge(spaced(25, 0, 24), 0.8), ...edge(spaced(25, 24, 0), 3.6)]);
}
