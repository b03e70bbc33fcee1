import { type Colour, type Pen, subject } from '../kit.js';
import { portrait, pose } from './mammal-parts.js';

function head({ fill, pale, cut, eye }: Pen, fur: Colour): void {
  fill(fur).solid().both().oval(6.5, -5, 3.4, 3.8);
  cut('pink').both().oval(7, -5, 1.4, 1.8);
  pale(fur, 'slate').both().oval(0, 0, 7.5, 6);
  cut('black').both().oval(0, 1, 1.5, 2.5);
  eye(3.8, -1, 0.7, 1).both();
}

function hugging({ frame, fill, pale, cut, at, oneOf, chance }: Pen, fur: Colour): void {
  frame(0, 0, 25, 25);
  // trunk
  fill('brown').solid().poly(`M ${oneOf([19, 20])} 25 Q 22 14 22 0 L 25 0 Q 25 14 23.5 25`);
  const isDark = chance(0.5);
  (isDark ? fill('slate').solid() : pale(fur, 'slate')).oval(oneOf([10.5, 11.5]), 18.5, oneOf([6.5, 7.5]), 6.5);
  // arm and leg
  fill('slate').solid().line(3, 'M 12 17.5 Q 17 18.5 22 16').line(3, 'M 11 23 L 20 23');
  if (isDark) cut('silver').line(1, 'M 10.5 20.5 L 16 20.5');
  head(at(oneOf([10.5, 11.5]), 9), fur);
}

export const koala = subject({
  id: 'koala',
  title: 'Koala',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, eye, vary, oneOf }) {
    const fur = oneOf(['grey', 'silver']);
    fill(fur).solid().both().oval(0, 10, 7.6, 6.6).oval(7.4, 4.6, vary(3.6, 4));
    cut('pink').both().oval(8, 4.2, 1.5);
    cut('black').both().oval(0, 11.3, 1.9, 2.7);
    eye(4.2, 9.6, 0.6).both();
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [(each, { fur }) => hugging(each, fur), portrait], { fur: pen.oneOf(['grey', 'silver']), head });
  },
  sprites: {
    key: { e: 'grey', i: 'pink', k: 'black', s: 'silver' },
    blocks: [`
      .eee.......eee.
      eeeee.....eeeee
      eIIeeeeeeeeeIIe
      eIIeeSSSSSeeIIe
      eeeeSSSSSSSeeee
      .eeSSSSSSSSSee.
      ..eSkSSSSSkSe..
      ..eSkSkkkSkSe..
      ..eSSSkkkSSSe..
      ..eSSSkkkSSSe..
      ..eeSSkkkSSee..
      ...eeSSSSSee...
      ....eeeeeee....
    `],
  },
});
