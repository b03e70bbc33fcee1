import { type Colour, type Pen, subject } from '../kit.js';
import { coat, pose, sitting } from './mammal-parts.js';

function head(pen: Pen, fur: Colour): void {
  const { fill, pale, cut, eye } = pen;
  fill(fur).solid().both().oval(5.5, -5, 4);
  cut('pink').both().oval(5.5, -5, 2.2);
  pale(fur, 'slate').both().poly('M -1 -4.5 C 8 -5 7.5 4 0 7');
  eye(2, -0.5, 0.6, 1).both();
  cut('black').both().box(0, 4, 1.5, 6);
  fill('black').both().line(0.8, 'M 5 1.5 L 9 1.5').line(0.8, 'M 4 3.5 L 8 3.5');
}

function tail({ fill }: Pen): void {
  fill('pink').solid().line(1.2, 'M 3 1 C -5 1 -3 -5 -1.5 -7 Q 0 -11 -3 -11');
}

/** From the side, with its tail over its back. */
function sniffing(pen: Pen): void {
  const { fill, cut, eye, oneOf, side } = pen;
  const fur = oneOf(['grey', 'silver', 'tan']);
  fill('pink').solid().line(side < 24 ? 2 : 1.3, `M 4 17 C -2 16 -1 8 1 6 Q 3 3 ${oneOf([5, 7])} 3`)
    .box(6, 19, 11, 21).box(14, 18, 17, 21);
  coat(pen, fur).poly('M 3 16 C 3 9 10 8 15 9 Q 20 9 25 15 Q 21 18 16 18.5 L 7 20 Q 3 19.5 3 16');
  fill(fur).solid().oval(14.5, 6.5, 4.5);
  cut('pink').oval(14.5, 6.5, 2.3);
  fill('black').oval(24.5, 15, 1);
  eye(18.5, 13.5, 0.85, 1.15);
}

export const mouse = subject({
  id: 'mouse',
  title: 'Mouse',
  setting: 'land',
  leastSide: 17,
  detailedFrom: 20,
  draw: sniffing,
  detailed(pen) {
    if (pen.side >= 24 && pen.chance(0.3)) sniffing(pen);
    else pose(pen, [sitting], { fur: pen.oneOf(['grey', 'silver']), head, tail });
  },
  sprites: {
    key: { e: 'grey', i: 'pink', k: 'black', s: 'silver' },
    blocks: [`
      ee...ee
      eee.eee
      .eeeee.
      .eKeKe.
      1eeeee1
      ..eee..
      ...i...
    `, `
      .ee...ee.
      eeee.eeee
      eIIe.eIIe
      eeeeeeeee
      ..eeeee..
      ..eKeKe..
      11eeeee11
      ...eee...
      .22.i.22.
    `, `
      .ee....ee.
      eIIe..eIIe
      eIIeeeeIIe
      .eeeeeeee.
      ..eKeeKe..
      ..eeeeee..
      .kkeeeekk.
      ...eeee...
      ....ii....
    `, `
      .eee.......eee.  .iii...........
      eeeee.....eeeee  ii......eeee...
      eeIIee...eeIIee  i......eeIIee..
      eeIIeeeeeeeIIee  i......eIIIIe..
      eeeeeSSSSSeeeee  i......eIIIIe..
      .eeeSSSSSSSeee.  i......eeIIee..
      ...eSkSSSkSe...  i...eeeeeeeee..
      ...eSkSSSkSe...  i..eeeeeeeeeee.
      kkkeSSSSSSSekkk  i.eeeeeeeeeKee.
      ...eeSSSSSee...  iieeeeeeeeeeeee
      .kkkeSSSSSekkk.  .ieeeeeeeeeeeek
      ....eeSkSee....  ..eeeeeeeeee...
      .....ekkke.....  ...eeeeeeee....
      ......kkk......  ....ii...ii....
      .......k.......  ....iii..iii...
    `],
  },
});
