import { subject } from '../kit.js';

export const cherries = subject({
  id: 'cherries',
  title: 'Cherries',
  setting: 'plain',
  leastSide: 12,
  style: 'plant',
  themes: ['plants'],
  draw({ fill, cut, oneOf }) {
    const fork = oneOf([5, 7, 8.5]);
    fill('pine').solid().line(1.4, `M 3.5 9 Q 4 4 ${fork} 1`).line(1.4, `M 11.5 9 Q 11 5 ${fork} 1`);
    fill('pine').solid().leaf(fork, 1, 15, 2, 2.6);
    fill('red').solid().oval(3.4, 10.5, 3.4).oval(11.6, oneOf([10.5, 11.6]), 3.4);
    cut('white').box(2, 9, 3, 11).box(10.2, 10, 11.2, 12);
  },
  detailed({ fill, part, cut, oneOf }) {
    const fork = oneOf([12, 14]);
    fill('pine').solid().line(1.3, `M 6 14 Q 7 6 ${fork} 1`).line(1.3, `M 19 15 Q 18 7 ${fork} 1`);
    fill('green').leaf(fork, 1.5, 25, 4.5, 5.4);
    fill('red').solid().oval(6, 17, 6);
    cut('white').line(1.3, 'M 2.8 17 Q 2.8 14.4 5 14');
    part('red').oval(18.6, 19, 6);
    cut('brick').line(1.3, 'M 15.6 19 Q 15.6 16.6 17.6 16.2');
  },
  sprites: {
    key: { g: 'green', r: 'red', w: 'white' },
    blocks: [`
      ....ggg...
      ....ggggg.
      ...gg.g...
      ..gg..gg..
      ..g....g..
      .rrr..rrr.
      rrWr..rWrr
      rrrr..rrrr
      .rr....rr.
    `, `
      ....g....
      ....g....
      ...ggg...
      ..gg.gg..
      ..g...g..
      .rr...rr.
      rrrr.rrrr
      rWrr.rrWr
      rrrr.rrrr
      .rr...rr.
    `, `
      .......ggggggg. ..gggg.gg......
      ......ggggggggg .ggggggg.......
      .....gg.g.gggg. ggggg.ggg......
      ....gg..g...... .....gg.gg.....
      ....g...gg..... ....gg...gg....
      ...gg....g..... ....g.....g....
      ...g.....gg.... ...gg.....gg...
      ..rrr.....g.... ...g......rrr..
      .rrrrr....rrr.. ..rrr....rrrrr.
      rrWrrrr..rrrrr. .rrrrr..rrWWrrr
      rWWrrrr.rrWrrrr rrWWrrr.rrWrrrr
      rrrrrrr.rWWrrrr rrWrrrr.rrrrrrr
      .rrrrr..rrrrrrr rrrrrrr..rrrrr.
      ..rrr....rrrrr. .rrrrr....rrr..
      ..........rrr.. ..rrr..........
    `],
  },
});
