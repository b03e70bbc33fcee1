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
  draw({ fill, pale, eye, vary }) {
    fill('black').both().oval(7, 3, vary(2.8, 3.3));
    pale('white', 'slate').both().oval(0, 11, 9.6, vary(8, 8.8));
    fill('black').both().line(3.4, [3.6, 9, 4.6, 11]).oval(0, 14, 1.6, 1);
    fill('black').from(19).both().line(0.7, [0, 15, 0, 16.4, 1.4, 16.4]);
    eye(3.8, 9.6, 0.5).both();
  },
  detailedFrom: 20,
  detailed(pen) {
    if (pen.side >= 24 && pen.chance(0.5)) standing(pen, { fur: 'white', legs: 'black', head, markings });
    else pose(pen, [holding(bamboo), holding(bamboo), portrait], { fur: 'white', body: 'black', head });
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
