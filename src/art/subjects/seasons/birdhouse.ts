import { subject } from '../kit.js';

export const birdhouse = subject({
  id: 'birdhouse',
  title: 'Birdhouse',
  setting: 'land',
  leastSide: 15,
  themes: ['spring'],
  draw({ fill, cut, vary, oneOf }) {
    const half = vary(5.4, 6.4);
    fill('brown').both().box(0, 15, 1.1, 22);
    fill(oneOf(['teal', 'gold', 'blue', 'tan'])).both().poly([0, 0, half + 0.6, 6, half - 0.6, 15, 0, 15])
      .box(0, 14.4, half + 1, 16);
    fill('red').both().line(2, [0, 0, half + 2.6, 7]);
    cut('black').oval(0, 7.6, 2.5).box(-0.6, 11.6, 0.6, 12.8);
  },
  detailed({ fill, cut, oneOf }) {
    fill('brown').solid().box(7.5, 20, 10.5, 26); // post
    fill(oneOf(['yellow', 'azure', 'sand'])).poly([9, 2, 16.5, 9, 15.5, 20, 2.5, 20, 1.5, 9]);
    fill('red').solid().line(2.4, [0.5, 9.4, 9, 1, 17.5, 9.4]); // roof
    cut('black').oval(9, 11.5, 2.8).box(8, 16, 10, 17.4);
    fill('brown').solid().line(1.4, [1, 20.5, 22, 20.5]); // ledge
    // a bird
    const bird = fill(oneOf(['blue', 'brick'])).solid().oval(20.5, 12.4, 2.4).oval(21.4, 16, 3.2, 2.6);
    bird.poly([22, 14.6, 26.5, 12.5, 24.5, 17]).line(1, [21, 18, 21, 20]);
    fill('gold').solid().poly([19, 11.6, 16.8, 12.8, 19, 13.6]);
    cut('white').box(19.8, 11.6, 20.8, 12.6);
  },
  sprites: {
    key: { r: 'red', h: ['teal', 'gold', 'blue'], k: 'black', w: 'brown' },
    blocks: [`
      ....rr....
      ..rrrrrr..
      rrrhhhhrrr
      1.hhKKhh.1
      ..hhKKhh..
      ..hhhhhh..
      .hhhhhhhh.
      ....ww....
      ....ww....
      ....ww....
    `],
  },
});
