import { subject } from '../kit.js';

export const owl = subject({
  id: 'owl',
  title: 'Owl',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, frame, chance, oneOf }) {
    const coat = oneOf(['brown', 'tan', 'grey']);
    frame(-7.5, 0, 7.5, 15);
    fill('black').box(oneOf([-7.5, -4.5]), 14, 7.5, 15).box(-2.5, 12, -1.5, 14).box(1.5, 12, 2.5, 14);
    fill(coat).solid().both().oval(0, 7, 6.5, 6).box(0, 1, 6.5, 7).poly([3, 2, 5, 0, 6.5, 0, 6.5, 3]);
    cut('cream').both().oval(3, 4.5, 2.5);
    fill('black').both().box(2.5, 4, 3.5, 5);
    cut('gold').box(-0.5, 7, 0.5, 9);
    if (chance(0.6)) cut('sand').both().box(1.5, 10, 2.5, 11);
  },
  detailedFrom: 20,
  detailed({ side, fill, pale, cut, at, chance, oneOf }) {
    const coat = oneOf(['brown', 'tan', 'grey']);
    fill('black').line(1.8, `M ${oneOf([7, 10])} 24 L ${oneOf([21, 23])} 24`); // branch
    pale('cream').poly('M 7 11 C 5 19 9 23.5 14 23.5 C 20 23.5 22.5 18 21 11'); // breast
    fill(coat).solid().poly('M 7 12 C 14 14 11 21 1 22 Q 1.5 15 7 12'); // wing
    cut('brown').from(23).box(13, 17, 14, 20).box(16.5, 17, 17.5, 19);
    const head = at(14, 8);
    if (side < 23 || chance(0.5)) {
      // Round eyes in a dark face
      const glance = oneOf([-0.5, 0, 0.5]);
      head.fill(coat).solid().both().poly('M 0 -5 Q 5 -6.5 9.5 -8.5 L 8.8 -3 C 11 4 6 6.5 0 6.5');
      head.cut('white').both().oval(4.2, 0, 3.1);
      head.fill('black').oval(4.2 + glance, 0, 1.4).oval(-4.2 + glance, 0, 1.4);
      head.cut('orange').both().poly([0, 3, 1.7, 3, 0, 6]);
      return;
    }
    // Dark eyes in a pale face, under a tufted brow
    head.pale('cream').oval(0, 0.3, 9.6, 6.6);
    head.fill(coat).solid().both().poly('M 0 -6 L 5 -6 L 10 -8.5 L 9 -3 Q 3 -6 0 -1.5');
    head.fill('black').both().oval(4.4, 0.3, 2);
    head.cut('white').both().box(3.4, -0.7, 4.4, 0.3);
    head.fill('orange').solid().both().poly([0, 1.5, 1.6, 1.5, 0, 5.3]);
  },
  sprites: {
    key: { d: 'gold', h: 'sand', k: 'black', u: 'brown', y: 'yellow' },
    blocks: [`
      u.....u
      uuuuuuu
      uYYuYYu
      uYkuYku
      uuuDuuu
      1uuuuu1
      .d...d.
    `, `
      uu......uu  .u.....u.
      uuuuuuuuuu  .uuuuuuu.
      uYYYuuYYYu  uYYYuYYYu
      uYkYuuYkYu  uYkYuYkYu
      uYYYuuYYYu  uYYYuYYYu
      uuuuDDuuuu  uuuDDDuuu
      uuuuuuuuuu  uuuuuuuuu
      .uuuuuuuu.  .uuuHuuu.
      ..uuuuuu..  ..uuuuu..
      .1d....d1.  ..d...d..
    `, `
      .uu.........uu. ..uu.......uu..
      .uuuuuuuuuuuuu. ..uuuuuuuuuuu..
      .uuYYYuuuYYYuu. ..uYYYuuuYYYu..
      .uYYYYYuYYYYYu. ..uYkYYuYYkYu..
      .uYYkkYuYkkYYu. ..uYYYYuYYYYu..
      .uYYkkYuYkkYYu. ..uuYYuuuYYuu..
      .uuYYYuuuYYYuu. ..uuuuuDuuuuu..
      .uuuuuuDuuuuuu. .uuuuuuuuuuuu..
      .uuuuuuDuuuuuu. .uuuuuHHHHHuu..
      .uuuHHuuuHHuuu. uuuuuuHHHHHHu..
      .uuuHHHHHHHuuu. uuuuuHHHHHHuu..
      ..uuHHHHHHHuu.. uuuuHHHHHHuu...
      ...uuuuuuuuu... uu.uuuuuuuu....
      .....d...d..... ......d..d...11
      1kkkkkkkkkkkkk2 ...kkkkkkkkkkk1
    `],
  },
});
