import { type Colour, type Pen, subject } from '../kit.js';
import { pose, standing } from './mammal-parts.js';

function head({ fill, pale, cut }: Pen, fur: Colour): void {
  fill('sand').solid().both().line(2.6, 'M 4 -4.5 Q 9.5 -4 8 -9', 1.2);
  fill(fur).solid().both().poly('M -1 -6.5 Q 6 -6.5 5.5 -2 L 4.5 3 L -1 3').leaf(4, -1.5, 9, 0, 2.4);
  cut('white').both().poly([1.4, -1, 4, -1, 4, -3.6]);
  pale('skin').both().oval(0, 3.5, 5.5, 3.4);
  cut('black').both().oval(2, 3, 0.6, 0.9);
  fill('gold').solid().both().ring(1, 0, 7.5, 2);
}

function tail({ fill }: Pen): void {
  fill('black').line(1.2, 'M 1 0 Q -3.5 -1 -2.5 -6').oval(-2.5, -6.5, 1.3, 1.8);
}

export const bull = subject({
  id: 'bull',
  title: 'Bull',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, vary, oneOf }) {
    const hide = oneOf(['black', 'brown', 'brick']);
    fill('sand').both().curve(2.6, [3, 7, 9.5, 7, vary(8.5, 10), 0], 1);
    fill(hide).both().poly([0, 5, 5, 5.5, 5.2, 11, 3.6, 17, 0, 17]).oval(0, 16, 4.2, 2.6).leaf(4, 10, 9.5, 11.3, 2);
    fill('gold').from(18).both().ring(0.9, 0, 19.3, 1.9);
    cut('pink').both().oval(1.9, 15.8, 0.7);
    cut('white').both().line(1, [1.9, 10.4, 3.2, 9.6]);
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [standing], { fur: 'brown', body: 'tan', head, tail });
  },
});
