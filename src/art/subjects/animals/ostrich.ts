import { subject } from '../kit.js';

export const ostrich = subject({
  id: 'ostrich',
  title: 'Ostrich',
  setting: 'land',
  leastSide: 15,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('pink').solid().box(10, 0, 13, 3).box(10, 3, 11.6, 8).box(7, 10, 8, 15).box(7, 14, 10, 15).box(4, 10, 5, 15)
      .box(4, 14, 6, 15);
    fill('black').oval(6.5, 8, 4.5, 3).poly([4, 7, 2, oneOf([3, 4]), 0, 4, 0, 7, 3, 9]);
    fill('orange').solid().box(13, 1, 15, 2);
    eye(11.5, 1.5, 0.5);
  },
  detailed({ fill, pale, cut, eye, chance, oneOf }) {
    fill('sand').solid().oval(10, 24.8, oneOf([7, 9]), 1); // sand
    fill('tan').solid().box(11, 17, 12.7, 24.5).line(1.7, chance(0.5) ? 'M 7.5 17 L 7.5 24' : 'M 8 17 L 5 21 L 5 24');
    pale('white', 'grey').poly('M 6 12 C 6 5 0 5 -1.5 9 C -2 13 1 16 5 15'); // plume
    fill('pink').solid().line(2, 'M 15 14 Q 18.5 14 18 6');
    fill('black').poly('M 3 13 C 4 7 14 7 17 13 C 15 20 5 20 3 13');
    pale('blush').oval(18, 3.3, 4, 3.6);
    fill('orange').solid().poly('M 21 2.8 L 25.5 4 L 25.5 5.6 L 20.5 5.8');
    cut('white').poly('M 6.5 12.5 L 13 12.5 Q 11 17 6.5 12.5'); // wing
    eye(18.4, 3.2, 0.9);
  },
  sprites: {
    key: { i: 'pink', k: 'black', o: 'orange', w: 'white' },
    blocks: [`
      ..........iii..
      ..........iKioo
      ..........iii..
      ..........ii...
      kk........ii...
      kkk.kkkk..ii...
      .kkkkkkkkkii...
      ..kkkkkkkkki...
      ..kkWWWWkkkk...
      ...kkWWkkkk....
      ....kkkkkk.....
      .....i..i......
      ....ii..i......
      ....i...i......
      ....ii..iii....
    `],
  },
});
