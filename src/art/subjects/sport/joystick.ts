import { subject } from '../kit.js';

export const joystick = subject({
  id: 'joystick',
  title: 'Joystick',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    const lean = oneOf([0, 2, 3]);
    fill('grey').solid().line(2, [7, 10, 7 + lean, 3]);
    fill('red').solid().oval(7 + lean, 3, 3).box(1, 9, 4, 11);
    cut('white').box(5 + lean, 2, 6 + lean, 3);
    fill('slate').poly([1, 11, 14, 11, 15, 12, 15, 15, 0, 15, 0, 12]);
    fill('black').box(5, 10, 10, 11);
  },
  sprites: {
    key: { e: 'grey', k: 'black', r: 'red' },
    blocks: [`
      ....rr....
      ...rrrr...
      ...rrrr...
      ....rr....
      ....ee....
      ....ee....
      .rr.ee.11.
      kkkkkkkkkk
      kkkkkkkkkk
      2kkkkkkkk2
    `],
  },
});
