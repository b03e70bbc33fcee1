import { type Colour, type Pen, subject } from '../kit.js';
import { pose, sitting, standing } from './mammal-parts.js';

function head({ fill, part, pale, cut }: Pen, fur: Colour): void {
  pale('white').both().poly('M 0 -3 L 8 -3 L 9.5 1 Q 5 6 0 7');
  part(fur).solid().both().poly('M -1 -5 L 2.5 -5 L 6.5 -9 L 7.5 -9 L 7.5 -3 L 9.5 1 Q 3 -1 1 3.4 L -1 3.4');
  cut('cream').both().poly([4.4, -4.4, 6.5, -7, 6.5, -4]).line(1, 'M 3 -1.5 L 4 -2.5');
  fill('black').both().oval(0, 4, 1.5, 1);
}

function tail({ fill, pale }: Pen, fur: Colour): void {
  pale('white').poly('M 3 2 C -6 2 -6 -8 -1 -13 C 0 -9 4 -7 3 2');
  fill(fur).solid().poly('M 3 2 C -3 2 -4.6 -2 -4 -6 L -2 -4.5 L -0.5 -6.5 L 1 -4.5 L 2.5 -6 Z');
}

export const fox = subject({
  id: 'fox',
  title: 'Fox',
  setting: 'plain',
  leastSide: 16,
  draw({ fill, cut, tint, vary }) {
    const cheek = vary(12, 13.6);
    fill('orange').solid().both()
      .poly([0, 5, 3.4, 5, vary(7.5, 9), 0, 9, vary(0, 2), 9, 8.6, 10.6, cheek, 5, 16.6, 1.4, 20.6, 0, 20.6]);
    cut('white').both().poly([7.8, cheek + 0.2, 3.6, cheek + 0.2, 1.4, 15.6, 1.2, 18, 4.4, 15.4]);
    cut('cream').from(15).both().poly([7.6, 3, 7.6, 6.8, 5.2, 5.6]);
    cut('cream').both().oval(3.4, 9, 0.7);
    tint('black').oval(0, 19.6, 2, 1.6);
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [sitting, standing], { fur: 'orange', head, tail });
  },
  sprites: {
    key: { k: 'black', o: 'orange', w: 'white' },
    blocks: [`
      o.......o
      oo.....oo
      oWo...oWo
      ooooooooo
      ooKoooKoo
      ooooooooo
      ooWoooWoo
      .oWWoWWo.
      ..ookko..
      ...ooo...
    `, `
      .oo.........oo.  .......o.....o.
      .ooo.......ooo.  .......oo...oo.
      .oWoo.....ooWo.  .......ooooooo.
      .oWWoooooooWWo.  ..o....ooooooo.
      .ooooooooooooo.  .ooo..ooKoooKoo
      .ooooooooooooo.  ooWo..ooooooooo
      oooKKoooooKKooo  oWWoo..oWWoWWo.
      ooooKoooooKoooo  oWWWo...oWkWo..
      ooooooooooooooo  ooooo...ooooo..
      ooWWWoooooWWWoo  oooo...ooWWWo..
      .ooWWWoooWWWoo.  oooo..ooooWoo..
      ..ooWWoooWWoo..  .ooo.oooooooo..
      ...ooWWkWWoo...  .ooo.ooooo.oo..
      ....ookkkoo....  ..oooooooo.oo..
      ......kkk......  ...ooooooo.ooo.
    `],
  },
});
