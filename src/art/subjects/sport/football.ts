import { arc, polar, star, subject } from '../kit.js';

export const football = subject({
  id: 'football',
  title: 'Football',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, oneOf }) {
    fill('black').oval(0, 0, 10);
    cut('white').oval(0, 0, oneOf([8, 8.6]));
    fill('black').poly(star(0, 0, 4, 3.2, 5));
    for (const turn of [0, 0.2, 0.4, 0.6, 0.8]) {
      fill('black').line(1, [0, 0, ...polar(0, 0, 8, turn)]);
      fill('black').poly([...polar(0, 0, 6.2, turn), ...arc(0, 0, 9.6, 9.6, turn - 0.06, turn + 0.06)]);
    }
  },
  sprites: {
    key: { k: 'black', w: 'white' },
    blocks: [`
      .....kkkkk.....
      ...kkkkkkkkk...
      ..kkWWkkkWWkk..
      .kkWWWWkWWWWkk.
      .kWWWWWkWWWWWk.
      kkkWWWkkkWWWkkk
      kkkkkkkkkkkkkkk
      kkWWWkkkkkWWWkk
      kWWWWkkkkkWWWWk
      kWWWWWkkkWWWWWk
      .kWWWkkWkkWWWk.
      .kkkkkWWWkkkkk.
      ..kkkWWWWWkkk..
      ...kkWWWWWkk...
      .....kkkkk.....
    `],
  },
});
