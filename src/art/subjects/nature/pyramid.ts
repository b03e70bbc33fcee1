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
    const apex = [vary(10.5, 12), vary(3.5, 5.5)];
    const foot = vary(15.5, 18);
    const sun = chance(0.85) ? pale('yellow', 'gold') : fill('gold');
    sun.oval(20.5, oneOf([4.5, 5.5]), oneOf([3.5, 4.5]));
    // The lit face, its courses of stone, and the face in shadow
    pale('sand', 'brown').poly([...apex, foot + 1, 25, -0.5, 25]);
    const joints = fill('brown').solid();
    joints.box(8, 12, 14, 13).box(5, 16, 16, 17).box(3, 20, 18, 21);
    joints.box(11, 13, 12, 16).box(8, 17, 9, 20).box(13, 17, 14, 20).box(5, 21, 6, 24).box(10, 21, 11, 24);
    fill('brown').solid().poly([...apex, 25.4, vary(18, 23), foot, 25]);
  },
});
