import { type Pen, subject } from '../kit.js';
import { holding, portrait, pose, smile, standing } from './mammal-parts.js';

function head(pen: Pen): void {
  const { fill, pale, cut, at } = pen;
  fill('black').both().oval(6.5, -6.5, 2.6);
  pale('white', 'slate').both().oval(0, -0.5, 8.5, 7);
  fill('black').both().oval(3.5, -2, 2, 2).oval(4, -1, 1.6, 2);
  cut('white').both().oval(3, -2.4, 0.5);
  smile(at(0, 1));
}

function bamboo({ fill, tint }: Pen): void {
  fill('green').solid().box(-1, -14, 1, 8).leaf(0, -12, 3, -17.5, 2.4).leaf(0, -4, 3.4, -9.5, 2.4);
  tint('lime').box(-1, -3, 1, -2).box(-1, 3, 1, 4);
}

function markings({ fill }: Pen): void {
  fill('black').poly([3, 0, 12, 0, 12, 9, 4.5, 9]);
}

export const panda = subject({
  id: 'panda',
  title: 'Panda',
  setting: 'plain',
  leastSide: 16,
  detailed(pen) {
    if (pen.side >= 24 && pen.chance(0.5)) standing(pen, { fur: 'white', legs: 'black', head, markings });
    else pose(pen, [holding(bamboo), holding(bamboo), portrait], { fur: 'white', body: 'black', head });
  },
  detailedFrom: 20,
  draw({ fill, pale, cut, vary }) {
    fill('black').both().oval(5, 2.5, vary(2.2, 2.9));
    fill('black').from(17).both().oval(0, vary(14, 15), vary(5, 7.5), 2);
    pale('white', 'slate').both().oval(0, 8.5, 7.5, 6.5);
    fill('black').both().box(1.5, 6, 4.5, 9).box(2.5, 7, 4.5, 10).box(0, 10, 1.5, 11).box(0, 11, 0.5, 12.4);
    cut('white').from(18).both().oval(2.8, 7.5, 0.4);
  },
  sprites: {
    key: { k: 'black', w: 'white' },
    blocks: [`
      .kkk.......kkk.
      kkkkk.....kkkkk
      kkkkkkkkkkkkkkk
      kkkkWWWWWWWkkkk
      .kkWWWWWWWWWkk.
      .kWWkkWWWkkWWk.
      kkWkkkkWkkkkWkk
      kWWkkWkWkWkkWWk
      kWWkkkWWWkkkWWk
      kWWWkWWWWWkWWWk
      kWWWWWkkkWWWWWk
      kkWWWWWkWWWWWkk
      .kkWWWkkkWWWkk.
      ..kkkWWWWWkkk..
      ....kkkkkkk....
    `],
  },
});
