import { subject } from '../kit.js';
import { fine, lined } from '../people/portrait-parts.js';

export const skull = subject({
  id: 'skull',
  title: 'Skull',
  setting: 'plain',
  leastSide: 12,
  detailedFrom: 20,
  themes: ['halloween'],
  draw(pen) {
    const { at, frame, chance, oneOf } = pen;
    frame(0, 0, 15, 15);
    const face = at(7.5, 0);
    const isLined = pen.side >= 15 && chance(0.5);
    if (isLined) lined(face, 'white', [0, 0.5, 3, 0.5, 6, 3, 6, 8.5, 4, 10.5, 4, 14.5, 0, 14.5]);
    else face.fill('silver').solid().oval(0, 6, 6.5, 6).box(-3.5, 10, 3.5, 15);
    const marks = (isLined ? face.fill('black') : face.cut('black')).both();
    marks.box(1.5, oneOf([4, 5]), 4.5, 8).box(-0.5, 8, 0.5, 10).box(isLined ? 1.5 : 0.5, 12, isLined ? 2.5 : 1.5, 15);
    if (isLined) marks.box(-0.5, 12, 0.5, 15);
  },
  detailed(pen) {
    const { fill, pale, cut, at, frame, chance, oneOf } = pen;
    frame(0, 0, 25, 25);
    // Crossed bones
    const bones = at(12.5, 0).fill('grey').solid().both().line(2, [-9.6, 16, 9.6, 22.6]);
    bones.oval(10, 24, 1.4).oval(11, 21.6, 1.4).oval(11, 17, 1.4).oval(10, 14.6, 1.4);
    // The skull, and the shadow on its far side
    const turn = oneOf([0, 1]);
    const half = turn ? 8.5 : oneOf([7.5, 8.5]);
    if (chance(0.7)) fill('grey').solid().oval(oneOf([10.5, 11.5]), 7.5, half, 7.5);
    pale('white', 'grey').oval(12.5, 7.5, half, 7.5).box(8 + turn, 12, 17 + turn, 18);
    // Sockets, nose, teeth and a crack
    const face = at(12.5 + turn, 0);
    face.fill('black').both().oval(3.4, 8, 2, oneOf([2, 2.5])).poly([0, 10.4, 1.6, 13, 0, 13]);
    face.fill('slate').solid().both().line(0.8, [1, 15.5, 1, 17]);
    if (chance(0.5)) cut('slate').line(fine(pen), [10.5, 1, 10.5, 2.5, 9.5, 3.5]);
  },
  sprites: {
    key: { k: 'black', s: 'silver' },
    blocks: [`
      ..ssssss..  ..sssss..
      .ssssssss.  .sssssss.
      ssssssssss  sssssssss
      sKKKssKKKs  sKKsssKKs
      sKKKssKKKs  sKKsssKKs
      ssssssssss  ssssKssss
      1sssKKsss1  .sssssss.
      ..ssssss..  ..sKsKs..
      ..sKssKs..  ..sssss..
      ..sKssKs..  ...sss...
    `],
  },
});
