import { BRIGHT, subject } from '../kit.js';

export const necktie = subject({
  id: 'necktie',
  title: 'Necktie',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, texture, vary, oneOf }) {
    const blade = vary(3.6, 4.4);
    fill('white').both().poly([2.8, -0.5, 4, -2, 7.5, 0.5, 5.6, 4.4]);
    fill(oneOf(BRIGHT)).both().poly([0, 0, 2.4, 0, 1.2, 4, blade, 16.5, 0, 21]);
    texture('slants', 'white').box(-5, 5, 5, 20);
  },
});
