import { type Pen, subject } from '../kit.js';
import { portrait, pose, standing } from './mammal-parts.js';
import { legs } from './parts.js';

function head({ fill, pale, cut, eye }: Pen): void {
  fill('tan').solid().both().line(2, 'M 3 -6 Q 6 -6 6 -8.5', 1.3);
  fill('black').both().poly('M 4 -4.5 Q 8 -5.5 9.8 -3 Q 8 -0.5 4 -2');
  pale('white', 'black').both().oval(0, -1, 5.5, 6.5);
  fill('black').poly('M 0.5 -7 Q 0 0 3 0.5 L 5.4 0 Q 5.5 -7 0.5 -7');
  eye(-2.5, -2.5, 0.6, 1);
  eye(2.5, -2.5, 0.6, 1);
  pale('pink', 'black').both().oval(0, 4, 6.5, 3.5);
  cut('black').both().oval(2.5, 4, 0.9);
}

function tail({ fill }: Pen): void {
  fill('black').line(1, 'M 1 0 Q -3.5 -1 -2.5 -6').oval(-2.5, -6.5, 1.3, 1.8);
}

function markings({ fill }: Pen): void {
  fill('black').oval(-1.5, 2.5, 3, 2.6).oval(2, 8, 2.2, 2).box(-7, 12, -2, 13).box(5, 12, 10, 13);
}

export const cow = subject({
  id: 'cow',
  title: 'Cow',
  setting: 'land',
  leastSide: 17,
  draw(pen) {
    const { fill, eye, cut, tint, vary, oneOf } = pen;
    const hide = oneOf(['black', 'brown']);
    fill(hide).box(2, 8, 16, 15).box(14.3, 4.5, 19.7, 11.5).box(12.6, 5, 21.4, 6.4).line(0.9, [2, 8.6, 0, 10, 0, 14]);
    fill('sand').line(1, [15, 4.5, 14, 2]).line(1, [19, 4.5, 20, 2]);
    fill('pink').oval(7.4, 15.4, 1.6, 1.3);
    legs(pen, hide, [3.1, 13.2], 14, 2.2);
    tint('pink').box(14.5, 9.5, 20, 11.5);
    cut('white').oval(vary(5, 6), vary(10.5, 11.5), 1.7, 1.4).oval(vary(10, 11), vary(11, 12.5), 1.6, 1.3);
    eye(15.9, 7.3, 0.5);
    eye(18.2, 7.3, 0.5);
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [standing, standing, portrait], { fur: 'white', head, tail, markings });
  },
  sprites: {
    key: { h: 'sand', i: 'pink', k: 'black', w: 'white' },
    blocks: [`
      h........h
      hh.kkkk.hh
      .kkkkkkkk.
      kkkkkkkkkk
      1.kWkkWk.1
      ..kkkkkk..
      ..iiiiii..
      .iiiiiiii.
      .iiKiiKii.
      .2iiiiii2.
    `],
  },
});
