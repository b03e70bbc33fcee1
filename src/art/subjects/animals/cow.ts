import { type Pen, subject } from '../kit.js';
import { portrait, pose, standing } from './mammal-parts.js';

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
  fill('black').line(1.2, 'M 1 1 Q -2.5 0 -2 -6').oval(-2, -6.5, 1.5, 2);
}

function markings({ fill }: Pen): void {
  fill('black').oval(-2.5, 3, 3, 3);
}

export const cow = subject({
  id: 'cow',
  title: 'Cow',
  setting: 'land',
  leastSide: 17,
  detailed(pen) {
    pose(pen, [standing, standing, portrait], { fur: 'white', legs: 'black', head, tail, markings });
  },
  draw({ fill, pale, cut, eye, vary, oneOf }) {
    fill('sand').solid().both().line(oneOf([1.2, 1.6]), `M 2.5 2.5 L 4.5 2.2 L 4.5 ${vary(0, 0.8)}`);
    fill('black').both().box(0, 2, vary(3.5, 4.2), 10).oval(5.2, 5, 2.3, vary(1, 1.4));
    pale('pink', 'black').both().oval(0, 11.5, vary(5, 6), 3.5);
    cut('black').both().oval(2, 11.5, oneOf([0.5, 0.9]), 0.9);
    eye(2, 5.6, 0.5, 0.9).both();
  },
  sprites: {
    key: { h: 'sand', i: 'pink', k: 'black', w: 'white' },
    blocks: [`
      .h......h.
      .hhkkkkhh.
      kkkkkkkkkk
      kkkWkkWkkk
      ..kkkkkk..
      .kkkkkkkk.
      .kIIIIIIk.
      .kIkIIkIk.
      .kIIIIIIk.
      ..kkkkkk..
    `, `
      ...h.......h...
      ...hh.....hh...
      ....kkkkkkk....
      kkkkkWWWkkkkkkk
      kkkkWWWWkkkkkkk
      .kkkWWWWkkkkkk.
      ...kWkWWkWkk...
      ...kWkWWkWkk...
      ...kWWWWWkkk...
      ..kkkkkkkkkkk..
      .kkIIIIIIIIIkk.
      .kIIkkIIIkkIIk.
      .kIIkkIIIkkIIk.
      .kkIIIIIIIIIkk.
      ..kkkkkkkkkkk..
    `],
  },
});
