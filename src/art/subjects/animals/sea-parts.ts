// Parts for the detailed drawings of water creatures, in their 25 units.
import { type Pen, spaced } from '../kit.js';

/** An open smile under the pen's origin. A thin curve would leave line logic in doubt. */
export function smile({ cut }: Pen, y: number, reach: number): void {
  cut('brick').both().poly(`M 0 ${y} L ${reach} ${y} Q ${reach - 0.3} ${y + 2.3} 0 ${y + 2.3}`);
}

/** Rolling water, 4 units deep from crests at this height. */
export function waves({ fill, oneOf }: Pen, y: number): void {
  const phase = oneOf([0.15, 0.25, 0.35]);
  const surface = spaced(27, -1, 25).flatMap((x) => [x, y + 1.2 - Math.sin((x / 6 + phase) * 2 * Math.PI)]);
  fill('blue').solid().poly([...surface, 24, y + 4, 0, y + 4]);
}
