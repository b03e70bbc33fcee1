import { subject } from '../kit.js';

export const birdhouse = subject({
  id: 'birdhouse',
  title: 'Birdhouse',
  setting: 'land',
  leastSide: 15,
  themes: ['spring'],
  draw({ at, oneOf }) {
    const house = at(7.5, 0);
    house.fill('brown').solid().both().box(0, 12, 1, 16);
    house.fill(oneOf(['teal', 'gold', 'azure'])).both().poly([0, 1, 5.5, 6, 4.5, 12, 0, 12]).box(0, 11, 6, 12.4);
    house.fill('red').solid().both().line(1.8, [0, 0.8, 6.6, 6.4]);
    house.cut('black').oval(0, 7, 2);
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
    key: { b: 'blue', h: ['teal', 'gold', 'blue'], k: 'black', r: 'red', w: 'brown' },
    blocks: [`
      ....rr....
      ...rrrr...
      ..rrHHrr..
      .rrHHHHrr.
      rrHHkkHHrr
      .hHHkkHHh.
      .hHHHHHHh.
      hhhhhhhhhh
      ....ww....
      ....ww....
    `, `
      .......r....... .....r.........
      .....rrrrr..... ....rrr........
      ....rrrHrrr.... ...rrhrr.......
      ..rrrHHHHHrrr.. ..rrhhhrr......
      .rrrHHHHHHHrrr. .rrhhhhhrr.....
      rrrHHHkkkHHHrrr rrhhKKKhhrr....
      ..hHHkkkkkHHh.. .hhhKKKhhh..bb.
      ..hHHkkkkkHHh.. .hhhKKKhhh.bbb.
      ..hHHHkkkHHHh.. .hhhhhhhhh..bbb
      ..hHHHHHHHHHh.. .hhhhKhhhh..bbb
      ..hHHHHkHHHHh.. .hhhhhhhhh...b.
      .wwwwwwwwwwwww. wwwwwwwwwwwwwww
      ......www...... ....www........
      ......www...... ....www........
      ......www...... ....www........
    `],
  },
});
