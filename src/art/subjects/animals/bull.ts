import { type Colour, type Pen, subject } from '../kit.js';
import { portrait, pose, standing } from './mammal-parts.js';

function tail({ fill }: Pen): void {
  fill('black').line(1.2, 'M 1 1 Q -2.5 0 -2 -6').oval(-2, -6.5, 1.5, 2);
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
    fill(hide).solid().both().poly([0, 5, 5, 5.5, 5.2, 11, 3.6, 17, 0, 17]).oval(0, 16, 4.2, 2.6).leaf(4, 10, 9.5, 11.3, 2);
    fill('gold').from(18).both().ring(0.9, 0, 19.3, 1.9);
    cut('pink').both().oval(1.9, 15.8, 0.7);
    cut('white').both().line(1, [1.9, 10.4, 3.2, 9.6]);
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [standing, portrait], { fur: 'brown', body: 'tan', head, tail });
  },
  sprites: {
    key: { h: 'sand', k: 'black', s: 'skin', u: 'brown', w: 'white' },
    blocks: [`
      .h...........h.
      hh...........hh
      hh...........hh
      hhh..uuuuu..hhh
      .hhhuuuuuuuhhh.
      ..huuuuuuuuuh..
      ...uWWuuuWWu...
      .uuuuWWuWWuuuu.
      uuuuuuuuuuuuuuu
      ....uuuuuuu....
      ...uuSSSSSuu...
      ...uSSkSkSSu...
      ...uSSSSSSSu...
      ...uuuuuuuuu...
      .....uuuuu.....
    `],
  },
});
