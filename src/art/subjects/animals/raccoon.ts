import { type Pen, subject } from '../kit.js';
import { pose, sitting, standing } from './mammal-parts.js';

function head({ fill, pale, cut, tint }: Pen): void {
  fill('slate').solid().both().poly('M 2 -6 Q 5 -10 7.5 -9 L 7.5 -3');
  pale('silver').both().poly('M -1 -7 Q 7 -7.5 8 -2 L 9.5 1.5 Q 5 6.5 -1 6.5');
  tint('white').both().oval(0, 4, 5, 3);
  // mask
  fill('black').both().poly('M 0 -2 Q 3 -4.6 6 -3 L 9 1.5 Q 4 2.4 1.5 0 L 0 0').oval(0, 3, 1.5, 1);
  cut('white').both().oval(3.5, -1, 1);
}

function tail({ pale, cut }: Pen): void {
  pale('silver').poly('M 4 1 C -5 3 -6 -9 -1.5 -12 C 2 -10 1 -5 4 -3');
  cut('black').box(-6, -13, 2, -9).box(-6, -7, 3, -5).line(2, 'M -4 -1 L 2 -3');
}

export const raccoon = subject({
  id: 'raccoon',
  title: 'Raccoon',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, tint, eye, vary }) {
    const cheek = vary(10, 11);
    fill('grey').both().poly([0, 3.5, 3.5, 3.8, 6.5, 0, 8.6, 1.5, 8, 6.5, cheek, 12, 5, 16, 0, 18.5]);
    cut('white').both().poly([0.9, 6, 6.3, 6, 7.8, 9, 5.5, 7.6, 0.9, 7.6])
      .poly([0, 11, 2, 12.6, 5.5, 13.3, 2.5, 16.3, 0, 16.6]);
    tint('black').both().poly([0.6, 7.6, 6, 7.6, 10, 12, 5.5, 13.3, 0.6, 11.5]);
    fill('black').both().oval(0, 14, 1.3, 1.1);
    eye(3.8, 10, 0.7).both();
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [sitting, standing], { fur: 'grey', head, tail });
  },
  dealtFrom: 20,
});
