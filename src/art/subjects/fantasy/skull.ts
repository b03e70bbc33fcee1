import { subject } from '../kit.js';
import { fine } from '../people/portrait-parts.js';

export const skull = subject({
  id: 'skull',
  title: 'Skull',
  setting: 'plain',
  leastSide: 12,
  detailedFrom: 20,
  themes: ['halloween'],
  draw({ fill, cut, chance, vary }) {
    const jaw = vary(4.2, 6);
    if (chance(0.35)) fill('white').from(15).both().line(1.5, [5, 15, 8.4, 19]);
    fill('silver').both().oval(0, 8, vary(7.6, 9), vary(7, 8.4)).box(0, 13, jaw, 20);
    cut('black').both().oval(3.8, vary(8, 9.3), vary(2, 2.6)).poly([0, 11.3, 1.4, 14.3, -1.4, 14.3]);
    cut('black').both().panes(1 - jaw, 17, jaw - 1, 20, 0.8, 3);
    cut('slate').from(20).line(0.6, [vary(0, 3), 0, 1, 2.5, 2.6, 4]);
  },
  detailed(pen) {
    const { pale, cut, at, frame, chance, oneOf } = pen;
    frame(0, 0, 25, 25);
    // Crossed bones
    const bones = at(12.5, 0).fill('grey').solid().both().line(2, [-9.6, 16, 9.6, 22.6]);
    bones.oval(10, 24, 1.4).oval(11, 21.6, 1.4).oval(11, 17, 1.4).oval(10, 14.6, 1.4);
    const turn = oneOf([0, 1]);
    pale('white', 'grey').oval(12.5, 7.5, oneOf([7.5, 8.5]), 7.5).box(8 + turn, 12, 17 + turn, 18);
    // Sockets, nose, teeth and a crack
    const face = at(12.5 + turn, 0);
    face.fill('black').both().oval(3.4, 8, 2, oneOf([2, 2.5])).poly([0, 10.4, 1.6, 13, 0, 13]);
    face.fill('slate').solid().both().line(0.8, [1, 15.5, 1, 17]);
    if (chance(0.5)) cut('slate').line(fine(pen), [10.5, 1, 10.5, 2.5, 9.5, 3.5]);
  },
  sprites: {
    key: { k: 'black', s: 'silver' },
    blocks: [`
      ..ssssss..
      .ssssssss.
      ssssssssss
      sKKKssKKKs
      sKKKssKKKs
      ssssssssss
      1sssKKsss1
      ..ssssss..
      ..sKssKs..
      ..sKssKs..
    `],
  },
});
