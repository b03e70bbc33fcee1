import { subject } from '../kit.js';

export const pyramid = subject({
  id: 'pyramid',
  title: 'Pyramid',
  setting: 'land',
  leastSide: 17,
  themes: ['landmarks'],
  draw({ fill, pale, frame }) {
    frame(0, 0, 17, 17);
    fill('gold').oval(14.5, 2.5, 2.5);
    pale('sand').poly([7.5, 3, 17.5, 15, 11, 17, -1, 17]);
    fill('brown').solid().poly([7.5, 3, 17.5, 15, 11, 17]).box(4, 10, 9, 11).box(2, 13, 11, 14);
  },
  detailedFrom: 20,
  detailed({ fill, pale, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    const apex = [vary(11.5, 12.5), vary(3, 5)];
    const foot = vary(17, 19);
    (chance(0.5) ? pale('yellow', 'gold') : fill('gold')).oval(21, 4, 4); // sun
    // The side face, and the front with its courses of stone
    const isShaded = chance(0.4);
    (isShaded ? fill('brown').solid() : pale('tan', 'brown')).poly([...apex, 25.4, vary(19, 22), foot, 25, 11, 20]);
    pale('sand', 'brown').poly([...apex, foot + 1, 25, -0.5, 25]);
    const stones = fill('brown').solid();
    stones.box(8, 12, 14, 13).box(5, 16, 16, 17).box(3, 20, 17, 21);
    stones.box(11, 13, 12, 16).box(8, 17, 9, 20).box(12, 17, 13, 20);
    fill('black').box(8, 20, oneOf([12, 13]), 25); // door
    if (!isShaded) stones.poly([...apex, 14.6, 13, 6.5, 13]);
  },
});
