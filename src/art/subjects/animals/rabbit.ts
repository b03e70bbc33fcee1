import { type Pen, subject } from '../kit.js';
import { patched } from './mammal-parts.js';

function crouching(pen: Pen): void {
  const { fill, pale, eye, oneOf } = pen;
  const [light, dark] = oneOf([['white', 'slate'], ['sand', 'brown']]);
  fill(dark).solid().leaf(18.5, 10, 19.5, -0.5, 4).leaf(16.5, 10, oneOf([8, 10]), 0, 4.6);
  const body = `M 13 13.5 C 11 6 21 5.5 23.5 11 Q 26 16.5 19.5 17 L 19.5 22 Q 22.5 22.5 22 25 L 7 25
    C 1 21 4 12 13 13.5`;
  patched(pen, [light, dark], body, [`M 0 10 L 11 10 Q ${oneOf([15, 18])} 19 13 26 L 0 26`,
    'M 22.5 11 L 26 11 L 26 14 L 22.5 13']);
  pale('white', dark).oval(2, 19, 2.8);
  eye(19, 11.5, 0.85, 1.15);
}

function face({ frame, fill, at, oneOf }: Pen): void {
  frame(0, 0, 25, 25);
  const head = at(12.5, 16);
  // one ear up, and one flopping
  fill('grey').solid().oval(8, 6, 3, 6.5).line(5, `M 16 11 Q 16.5 1 20.5 3 Q 22.5 5 22.5 ${oneOf([6, 8])}`, 3.6);
  head.cut('pink').oval(-4.5, -9.5, 1, 3.5);
  head.pale('white', 'grey').both().oval(0, 1.5, oneOf([8.5, 9.5]), 7.5);
  head.eye(3.5, -1, 0.85, 1.4).both();
  // nose, smile and whiskers
  head.fill('black').both().box(0, 1, 1.5, 2).box(0, 2, 0.5, 4).box(0, 4, 2.5, 5).box(6.5, 1, 12, 2)
    .box(6.5, 3.2, 11.5, 4.2);
  head.cut('black').from(24).both().box(2.5, 3, 3.5, 4);
}

export const rabbit = subject({
  id: 'rabbit',
  title: 'Rabbit',
  setting: 'land',
  leastSide: 13,
  themes: ['easter', 'spring'],
  detailedFrom: 20,
  draw({ fill, cut, eye, oneOf }) {
    fill(oneOf(['grey', 'tan', 'brown'])).solid().oval(7, 11.2, 4.2, 3.8).oval(11.5, 7.4, 3.5, 2.5).box(9, 8, 12, 15)
      .box(5, 14, 13.4, 15).line(2, `M 9.4 6 L ${oneOf([6.5, 7.5])} 1`).line(2, 'M 12 6 L 12 1');
    fill('white').solid().oval(1.4, 12, 1.5);
    cut('sand').box(8, 12, 9, 15);
    eye(12, 7.3, 0.5);
  },
  detailed: (pen) => pen.oneOf([crouching, face])(pen),
  sprites: {
    key: { e: 'grey', i: 'pink', k: 'black', s: 'silver', t: 'tan', w: 'white' },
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
      ..tt..tt..  ...tt.tt..  .ttt..ttt.  .ttt..ttt.
      ..tt..tt..  ...tt.tt..  .tIt..tIt.  .tIt..tIt.
      ..tt..tt..  ....tttt..  .tIt..tIt.  .tIt..tIt.
      ..tt..tt..  .....tttt.  .tIt..tIt.  .tIt..tIt.
      ..tttttt..  .....tKttt  .tttttttt.  .tttttttt.
      .tttttttt.  ..tttttttt  ttWWWWWWtt  ttWWWWWWtt
      .tKttttKt.  .ttttttt..  tWWkWWkWWt  tWWkWWkWWt
      .tttttttt.  wttttttt..  tWWWWWWWWt  tWWWWWWWWt
      .tttIIttt.  wttttt.t..  ttWWiiWWtt  ttWWiiWWtt
      ..tttttt..  ..tttt.tt.  .tttttttt.  ...tttt...
    `, `
      ..eee.....eee..  .....ee...ee...  ...ee...eeeee..
      ..eIee...eeIe..  .....eee..ee...  ..eeee.eeeeeee.
      ..eIIe...eIIe..  ......eee.ee...  ..eIIe.eee..eee
      ..eIIe...eIIe..  .......eeeee...  ..eIIe.eee...ee
      ..eeIe...eIee..  ........eeeee..  ..eIIe.eee.....
      ...eeeeeeeee...  .......eeWWWee.  ..eeeeeeeee....
      ..eeWWWWWWWee..  .......eWWkWWee  .eeWWWWWWWee...
      .eeWWWWWWWWWee.  ....eeeeWWWWWWe  eeWWWWWWWWWee..
      .eWWWkWWWkWWWe.  ...eeeeeWWWWeee  eWWWkWWWkWWWe..
      .eWWWkWWWkWWWe.  ..eeeeeeWWWee..  eWWWkWWWkWWWe..
      .eWWWWWWWWWWWe.  eeeeeeeeWWWe...  eWWWWWWWWWWWe..
      .eWWWWiiiWWWWe.  eWeeeeeeeWWe...  eWWWWiiiWWWWe..
      .eeWWWWkWWWWee.  eeeeeeeeeWWe...  eeWWWWkWWWWee..
      ..eeWWWWWWWee..  ..eeeeeeeWWee..  .eeWWWWWWWee...
      ...eeeeeeeee...  ...eeeeeeeeee..  ..eeeeeeeee....
    `],
  },
});
