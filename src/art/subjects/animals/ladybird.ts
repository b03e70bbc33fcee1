import { subject } from '../kit.js';

export const ladybird = subject({
  id: 'ladybird',
  title: 'Ladybird',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, vary }) {
    fill('black').both().oval(0, 4.5, 3.4, 2.8).line(1, [1.5, 3, 3.8, 0]);
    fill('black').both().line(1, [5, 8.5, 9, vary(5, 7)]).line(1, [6, 12, 9.5, 12])
      .line(1, [5, 16, 8.6, vary(18, 20)]);
    fill('red').both().oval(0, 12.6, 6.8, 7);
    cut('black').both().line(0.8, [0, 8, 0, 18]).oval(3.3, vary(9.5, 11), 1.15).oval(3.2, vary(14.5, 15.5), 1.15);
  },
  detailed({ fill, pale, cut, eye, oneOf }) {
    // From the side, on a leaf
    fill('green').solid().poly('M 0 22 L 25 21 Q 15 28 0 23.5');
    for (const x of [5, 10, 15]) fill('black').line(1.4, [x, 17, x - 1, 22]);
    fill('black').oval(20, 13.5, 4.8).line(1, 'M 19.5 9 L 19.5 4').line(1, 'M 22 10 Q 24 8 24 5.5')
      .oval(19.3, 3.3, 1.2).oval(24.4, 5, 1.2);
    pale('red').poly('M 0 18 C -2 0 19 -1 17.5 18');
    const spots = oneOf([[[8.5, 8], [4.5, 13.3], [12.3, 13.3]], [[6, 9], [12, 10], [7.5, 14.3]]]);
    for (const [x, y] of spots) fill('black').oval(x, y, 1.9);
    cut('white').line(1, 'M 21 16 L 23.5 15.5');
    eye(21.3, 12.5, 1);
  },
  sprites: {
    key: { k: 'black', r: 'red' },
    blocks: [`
      ..k....k..
      ...kkkk...
      1..kkkk..1
      .rrrrrrrr.
      rrKrrrrKrr
      rrrrKKrrrr
      rKrrrrrrKr
      rrrKrrKrrr
      2rrrrrrrr2
      ..rrrrrr..
    `],
  },
});
