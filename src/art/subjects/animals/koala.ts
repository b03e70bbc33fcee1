import { type Colour, type Pen, subject } from '../kit.js';
import { pose } from './mammal-parts.js';

function head({ fill, part, cut, eye }: Pen, fur: Colour): void {
  fill(fur).solid().both().oval(6.5, -5, 3.4, 3.8);
  cut('pink').both().oval(7, -5, 1.4, 1.8);
  part(fur).both().oval(0, 0, 7.5, 6);
  cut('black').both().oval(0, 1, 1.5, 2.5);
  eye(3.8, -1, 0.7, 1).both();
}

function hugging({ frame, fill, part, at, oneOf }: Pen, fur: Colour): void {
  frame(0, 0, 25, 25);
  fill('brown').solid().poly('M 18 26 Q 21 14 21 -1 L 24 -1 Q 24.5 14 22 26');
  part(fur).poly(`M 7 13 C ${oneOf([2, 3])} 18 4 25 11 25 L 20 24 Q 23 22 20 20 L 16 20 L 16 19 L 22 18 Q 24 15 21 14`);
  head(at(10.5, 9), fur);
}

export const koala = subject({
  id: 'koala',
  title: 'Koala',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, eye, vary, oneOf }) {
    const fur = oneOf(['grey', 'silver']);
    fill(fur).both().oval(0, 10, 7.6, 6.6).oval(7.4, 4.6, vary(3.6, 4));
    cut('pink').both().oval(8, 4.2, 1.5);
    cut('black').both().oval(0, 11.3, 1.9, 2.7);
    eye(4.2, 9.6, 0.6).both();
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [(each, { fur }) => hugging(each, fur)], { fur: pen.oneOf(['grey', 'silver']), head });
  },
});
