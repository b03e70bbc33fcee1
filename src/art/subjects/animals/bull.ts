import { type Colour, type Pen, subject } from '../kit.js';
import { patched, pose, standing } from './mammal-parts.js';

function tail({ fill }: Pen): void {
  fill('black').line(1.2, 'M 1 1 Q -2.5 0 -2 -6').oval(-2, -6.5, 1.5, 2);
}

function charging(pen: Pen): void {
  const { fill, pale, cut, eye, oneOf } = pen;
  const [hump, stride] = [oneOf([3, 4.5]), oneOf([0, 1.5])];
  const body = `M 2 13 Q 1 7 7 7.5 Q 10 7 12 ${hump} Q 17 ${hump - 1} 19 9 L 17 17 L 4 17.5 Z`;
  patched(pen, ['tan', 'brown'], body, [`M ${oneOf([9, 11])} 0 L 20 0 L 20 19 L 11 19 Q 8 12 10 6`]);
  // legs and tail
  fill('brown').solid().line(3.6, `M 4 17 L ${3.5 - stride} 22.5`, 2.6).line(2.6, 'M 7.5 18 L 8 22.5')
    .line(3.6, `M 14 17 L ${13.5 + stride} 22.5`, 2.6).line(1.2, 'M 2.5 9 Q -1 7 1 3').oval(1.5, 2, 1.4, 1.8);
  pale('tan', 'brown').poly('M 16 10 Q 19 5 23 9 L 25.5 16 Q 25 20 21 19 Q 15 16 16 10');
  cut('brown').poly([19, 17.5, 26, 14.5, 26, 21, 19, 21]);
  fill('sand').solid().line(2.4, 'M 20.5 7.5 Q 25.5 7 25.5 1.5', 1.1).line(2.2, 'M 18.5 7 Q 18 3.5 20.5 1', 1.1);
  eye(20.5, 12, 0.85);
}

function head({ fill, pale, cut }: Pen, fur: Colour): void {
  fill('sand').solid().both().line(2.6, 'M 4 -4.5 Q 9.5 -4 8 -9', 1.2);
  fill(fur).solid().both().poly('M -1 -6.5 Q 6.5 -6.5 6.5 -2 L 5.5 5 L -1 5').leaf(5, -1, 9.4, 1, 2.6);
  // a scowl
  cut('white').both().box(1.5, -2, 4.5, -1).box(2.5, -3, 4.5, -2);
  pale('skin').both().oval(0, 4, 5.5, 3.2);
  cut('black').both().oval(2, 4, 0.9);
}

export const bull = subject({
  id: 'bull',
  title: 'Bull',
  setting: 'plain',
  leastSide: 14,
  draw({ fill, cut, vary, oneOf }) {
    const hide = oneOf(['black', 'brown', 'brick']);
    fill('sand').solid().both().curve(2.6, [3, 7, 9.5, 7, vary(8.5, 10), 0], 1);
    fill(hide).solid().both().poly([0, 5, 5, 5.5, 5.2, 11, 3.6, 17, 0, 17]).oval(0, 16, 4.2, 2.6)
      .leaf(4, 10, 9.5, 11.3, 3);
    fill('gold').from(18).both().ring(0.9, 0, 19.3, 1.9);
    cut('pink').both().oval(1.9, 15.8, 0.7);
    cut('white').both().oval(2.4, 9.4, 0.7);
  },
  detailedFrom: 20,
  detailed(pen) {
    if (pen.chance(0.5)) charging(pen);
    else pose(pen, [standing], { fur: 'brown', body: 'tan', head, tail });
  },
  sprites: {
    key: { h: 'sand', k: 'black', s: 'skin', u: 'brown', w: 'white' },
    blocks: [`
      .h...........h.
      hh...........hh
      hh...........hh
      hhh..uuuuu..hhh
      .hhhuuuuuuuhhh.
      ...uuuuuuuuu...
      .uuuuWuuuWuuuu.
      uuuuuWuuuWuuuuu
      ...uuuuuuuuu...
      ...uuuuuuuuu...
      ...uuSSSSSuu...
      ...uSSkSkSSu...
      ...uSSSSSSSu...
      ...uuuuuuuuu...
      .....uuuuu.....
    `],
  },
});
