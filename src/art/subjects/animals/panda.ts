import { type Pen, subject } from '../kit.js';
import { holding, portrait, pose, smile } from './mammal-parts.js';

function head(pen: Pen): void {
  const { fill, pale, cut, at } = pen;
  fill('black').both().oval(6.5, -6.5, 2.6);
  pale('white', 'slate').both().oval(0, -0.5, 8.5, 7);
  fill('black').both().poly('M 1.5 -3 Q 2 -4.6 4 -4 Q 6.5 -2 5.6 0.6 Q 3 1 1.5 -2');
  cut('white').both().oval(3, -2.5, 0.5);
  smile(at(0, 1));
}

function bamboo({ fill, cut }: Pen): void {
  fill('green').solid().box(-1, -11, 1, 8).leaf(0, -10, 2.5, -17, 2.4).leaf(0, -10, -2.5, -16, 2);
  cut('lime').box(-1, -6, 1, -5).box(-1, 3, 1, 4);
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
    pose(pen, [holding(bamboo), holding(bamboo), portrait], { fur: 'white', body: 'black', head });
  },
});
