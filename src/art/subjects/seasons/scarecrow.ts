import { BRIGHT, subject } from '../kit.js';

export const scarecrow = subject({
  id: 'scarecrow',
  title: 'Scarecrow',
  setting: 'land',
  leastSide: 18,
  themes: ['autumn'],
  draw({ fill, cut, vary, oneOf }) {
    fill('brown').both().box(0, 14, 0.9, 24).box(0, 1, 6.4, 2.4).poly([0, -2.6, 2.6, -2.6, 3.4, 1.4, 0, 1.4]);
    fill('gold').both().oval(0, 5, 4, 3.6).poly([8, 10, 11.4, 9, 11.4, 13.6, 8, 12.6]);
    fill(oneOf(BRIGHT)).both().box(0, 9.4, 8.4, 13).poly([0, 8, 3.6, 9, vary(4.4, 5.2), 19, 2.6, 17.4, 0, 18]);
    cut('black').both().box(0.8, 3.6, 2.2, 5.2);
    cut('white').box(-0.7, 11, 0.7, 12.3).box(-0.7, 14, 0.7, 15.3);
  },
  detailed({ fill, at, oneOf }) {
    const man = at(12.5, 0);
    man.fill('brown').solid().box(-1, 20, 1, 26); // pole
    const arms = at(12.5, 15.5, { turns: oneOf([-0.025, 0.025]) });
    arms.fill('gold').solid().both().line(1.1, [12, -2.4, 9, 0, 12, 2.4]).line(1.1, [9, 0, 12.4, 0]); // straw
    const coat = oneOf(['blue', 'red', 'green']);
    arms.fill(coat).both().poly([0, -2.4, 9.4, -2.2, 9.4, 2.4, 4.4, 2.6, 5.6, 8.4, 2.6, 6.6, 0, 8]);
    man.cut('black').box(-0.5, 16, 0.5, 17).box(-0.5, 18.4, 0.5, 19.6);
    man.fill('gold').solid().both().poly([4, 5, 7, 5, 8.4, 10.5, 5, 9.5]); // hair
    man.pale('sand').oval(0, 8.6, 5.6, 5.6);
    man.fill('black').both().box(1.2, 7, 2.8, 8.8).line(1, [0, 11.4, 1.4, 11.4, 2.4, 10.4]);
    fill('brown').solid().line(1.8, 'M 3.5 6 Q 12 3.5 21 4.4').poly('M 7.5 5 L 9.5 -0.5 L 14.5 -1 L 17 4.5'); // hat
  },
});
