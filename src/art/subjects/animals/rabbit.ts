import { type Pen, subject } from '../kit.js';
import { coat, smile } from './mammal-parts.js';

function crouching(pen: Pen): void {
  const { fill, pale, cut, eye, oneOf, side } = pen;
  const fur = oneOf(['silver', 'tan', 'white']);
  const sweep = oneOf([0, 2]);
  fill('grey').solid().leaf(18.5, 10, 19.5 - sweep / 2, -0.5, 4);
  (side < 20 ? fill('white').solid() : pale('white', 'grey')).oval(2.5, 19, 2.6);
  coat(pen, fur).oval(11, 19, 7.5, 6).oval(18.5, 12.5, 5.5, 4.5).leaf(17, 11, 10 - sweep, 0, 5).box(14, 15, 20, 25)
    .box(7, 22, 22, 25);
  cut('pink').from(20).oval(23, 12.5, 0.8);
  cut('grey').line(1, 'M 10 18.5 Q 14.5 18 14.5 24');
  eye(19.5, 11.8, 0.9);
}

/** Sitting up with a carrot. */
function munching({ frame, fill, cut, at, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  fill(oneOf(['grey', 'tan'])).solid().poly('M 6 19 Q 2 21 2 26 L 17 26 L 20 22 L 15 19');
  fill('green').solid().leaf(22, 12, 20, 5, 2).leaf(22, 12, 24.5, 5, 2);
  fill('orange').solid().poly('M 19.5 12 Q 22 10 25 12 L 21 25 Z');
  const head = at(9.5, 15);
  head.pale('white', 'grey').both().oval(0, 0.5, 8, 6).oval(3.8, -9, 2.8, 6);
  head.fill('pink').solid().both().box(3.4, -11, 4.4, -6);
  head.eye(3.5, -1, 1, 1.2).both();
  smile(head.at(0, 1), 'pink');
  cut('brick').box(22, 14, 25, 15);
}

export const rabbit = subject({
  id: 'rabbit',
  title: 'Rabbit',
  setting: 'land',
  leastSide: 13,
  themes: ['easter', 'spring'],
  draw: crouching,
  detailedFrom: 20,
  detailed: (pen) => pen.oneOf([crouching, munching])(pen),
  sprites: {
    key: { i: 'pink', k: 'black', s: 'silver', t: 'tan', w: 'white' },
    blocks: [`
      .s.s.  s...s  .ss..
      .s.s.  s1.1s  ..s1.
      sssss  sssss  ..sss
      sKsKs  sKsKs  2sss.
      1sss1  .sss.  sssss
    `, `
      .ss.ss.  .s...s.
      .ss.ss.  .ss.ss.
      .ss.ss.  ..s.s..
      .sssss.  .sssss.
      ssKsKss  1sKsKs1
      sssssss  sssIsss
      1ssIss1  .sssss.
    `, `
      .tt.tt....  ..tt..tt..
      .tt.tt....  ..tt..tt..
      .tt.tt....  ..tt..tt..
      ..ttt.....  ..tt..tt..
      .tttt.....  .tttttttt.
      ttKttttt..  1tKttttKt1
      ttttttttt.  tttttttttt
      ..tttttttw  ttttIItttt
      ..tttttt1w  2tttttttt2
      .tt2tttt..  ..tttttt..
    `],
  },
});
