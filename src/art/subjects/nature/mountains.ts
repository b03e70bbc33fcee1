import { subject } from '../kit.js';

export const mountains = subject({
  id: 'mountains',
  title: 'Mountains',
  setting: 'land',
  leastSide: 13,
  weight: 2,
  draw({ fill, part, pale, vary }) {
    fill('grey').poly([8, 18, 14.5, vary(5, 8), 21, 18]);
    part('slate').poly([-1, 18, 7, 0, 16, 18]);
    pale('white').poly([7, 0, 10.2, 6.6, 8.4, 8, 7, 6.4, 5.4, 8, 4, 6.6]);
  },
  sprites: {
    key: { a: 'slate', e: 'grey', w: 'white' },
    blocks: [`
      ..w....
      .www...
      .aaa.e.
      aaaaeee
      aaaaae1
    `, `
      ........11
      ...a....11
      ..aaa.....
      ..aaa..e..
      .aaaaaeee.
      .aaaaaeee.
      aaaaaaaeee
      aaaaaaaaee
      aaaaaaaaa2
    `],
  },
});
