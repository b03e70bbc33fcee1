import { type Colour, type Pen, subject } from '../kit.js';
import { pose, sitting } from './mammal-parts.js';

function howling(pen: Pen): void {
  const { fill, pale, cut, oneOf } = pen;
  const fur = oneOf(['grey', 'slate']);
  fill('yellow').solid().poly('M 6.5 0 C -2 0 -2 10.5 7 10 C 2.5 8 2.5 3 6.5 0');
  fill('slate').solid().poly(`M 9 25 C 1 26 -1 21 ${oneOf([0, 1.5])} 14.5 Q 4 21 9 21`);
  const body = `M 13 9.5 L 9 7 L 14 5 Q 16 3 18 2.5 L 21.5 -0.5 L 23 1.5 L 20.5 5 L 25.5 3.5 Q 24 7.5 21.5 9
    L 23 13 L 21.5 13
    L 22 16 L 20.5 17 L 20.5 23 L 23 23.5 L 23 25 L 7 25 C 5 19 10 16 11.5 13 L 10.5 12.5 Z`;
  fill(fur).solid().poly(body);
  // a light chest
  pale('white', fur).poly(`M 21.5 8.5 L 23 13 L 22 16 L 20.5 17 L 20.5 23 L 23 23.5 L 23 25 L ${oneOf([11, 15])} 25
    C 14 18 ${oneOf([11, 14])} 11 21.5 8.5`);
  cut('black').line(1, 'M 16 6.5 L 17.4 6');
}

function head({ fill, pale, cut }: Pen, fur: Colour): void {
  pale('white').both().poly('M 0 -3 L 7 -3 L 9.5 1.5 L 7.5 2 L 8 4 L 4 5.5 L 2 8 L -1 8');
  fill(fur).solid().both()
    .poly('M -1 -5.5 L 2.5 -5.5 L 5.5 -9 L 7 -9 L 7.5 -3 L 9.5 1.5 L 6 0 L 2.5 0.5 L 1.5 2 L -1 2');
  cut('yellow').both().box(1.5, -2, 4.5, -1).box(3.5, -3, 4.5, -2).poly([4.4, -4.6, 5.8, -7, 5.8, -4]);
  fill('black').both().box(0, 3, 1.5, 5).box(0, 5, 0.5, 7);
}

function tail({ fill }: Pen): void {
  fill('slate').solid().poly('M 3 2 C -5 2 -5 -5 -2.5 -10 Q -1 -4 3 -3');
}

export const wolf = subject({
  id: 'wolf',
  title: 'Wolf',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  detailed(pen) {
    if (pen.side < 24 || pen.chance(0.5)) howling(pen);
    else pose(pen, [sitting], { fur: 'grey', head, tail });
  },
  draw({ fill, eye, oneOf }) {
    fill(oneOf(['grey', 'slate'])).solid()
      .poly(`M 7.5 6 L 5 4.4 L 4.6 2 L 8.5 3.4 L 11.5 0 L 13 0 L 12 3 L 15 2 L 15 4 L 13 6 L 14 8 L 12 10.5
      L 12 14 L 13.4 14 L 13.4 15 L 10 15 L 10 12 L 9 12 L 9 15 L 3.5 15 Q 3.5 11 7.5 6`)
      .line(1.6, `M 4 14 Q 0.5 14.5 0.8 ${oneOf([9.5, 11])}`, 1.8);
    eye(9.5, 4.5, 0.5);
  },
  dealtFrom: 20,
  sprites: {
    key: { e: 'grey', k: 'black' },
    blocks: [`
      ............e..
      ..........eee..
      .........eee..e
      .....ee.eeeeeee
      ......eeeKeeee.
      .......eeeeee..
      .......eeeeee..
      ......eeeeeeee.
      ......eeeeeee..
      .....eeeeeeee..
      e....eeeeeee...
      ee..eeeeeeee...
      ee..eeeee.ee...
      eeeeeeeee.ee...
      .eeeeeeee.eee..
    `],
  },
});
