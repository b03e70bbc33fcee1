import { star, subject } from '../kit.js';

export const pufferfish = subject({
  id: 'pufferfish',
  title: 'Pufferfish',
  setting: 'underwater',
  leastSide: 16,
  draw({ fill, cut, tint, eye, vary, oneOf }) {
    const skin = oneOf(['gold', 'orange']);
    fill(skin).poly(star(11, 0, 10, vary(7, 7.6), 12));
    fill('blue').poly([4, 0, -2, -4, -1, 0, -2, 4]);
    tint('white').box(4, 3, 22, 11);
    cut('blue').poly([10.5, 1, 7.5, -0.6, 7.5, 3]);
    cut('red').oval(16.6, 1.8, 0.8);
    eye(14, -2.3, 1.1);
  },
  detailed({ fill, pale, oneOf }) {
    const skin = oneOf(['gold', 'yellow', 'sand']);
    fill('brown').solid().poly(star(14, 12.5, 12.6, 8.4, oneOf([12, 14]))); // spines
    fill('orange').solid().poly('M 6 12.5 L -1.5 7.5 Q 0.5 12.5 -1.5 17.5');
    pale(skin).oval(14, 12.5, 9.4);
    fill('black').oval(13.5, 9.5, 1.5).oval(19, 9.5, 1.5);
    fill('red').solid().ring(1, 17, 15, 1.5);
    fill('orange').solid().poly('M 12 15 L 8 12.5 Q 7.3 15 9 17.3'); // fin
  },
});
