import { arc, star, subject } from '../kit.js';

export const cauldron = subject({
  id: 'cauldron',
  title: 'Cauldron',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween', 'fantasy'],
  style: 'object',
  draw({ fill, cut, tint, vary, oneOf }) {
    fill(oneOf(['black', 'slate'])).both().oval(0, 14, 9, 6).box(0, 7, 8.6, 8.8).box(0, 8, 6.4, 11)
      .line(2, [5, 18, 6.4, 21]);
    tint('lime').box(-9, 7, 9, 8.8);
    fill('green').oval(-3.4, 3.8, 1.7).oval(3.4, vary(1.4, 3), 2.2).oval(-1.4, -0.4, 1.2);
    cut('silver').line(1.1, arc(0, 13.6, 6.4, 4, 0.62, 0.77));
  },
  detailed({ fill, pale, cut, oneOf }) {
    fill('brown').solid().line(1.8, [15, 9, oneOf([20, 22]), 0]); // ladle
    pale('lime', 'green').oval(6, 7.5, 3.4).oval(11, 5.6, 4).oval(16.5, 8.4, 3); // froth
    fill('black').line(2.2, [6, 21, 4, 24.4]).line(2.2, [18, 21, 20, 24.4]);
    fill('grey').solid().ring(1, 1.6, 14.5, 2).ring(1, 22.4, 14.5, 2); // handles
    fill(oneOf(['slate', 'grey'])).oval(12, 16.4, 9.6, 7.4);
    fill('black').line(2.2, [3, 10, 21, 10]); // rim
    cut('black').poly(star(oneOf([10.5, 13.5]), 17.2, 4.4, 2, 5));
  },
  sprites: {
    key: { k: ['black', 'slate'], g: 'green', w: 'silver' },
    blocks: [`
      ..g...gg..
      ....1.gg..
      ..........
      gggggggggg
      .kkkkkkkk.
      kkkkkkkkkk
      kWkkkkkkkk
      kkkkkkkkkk
      .kkkkkkkk.
      .kk....kk.
    `],
  },
});
