import { subject } from '../kit.js';

export const hammer = subject({
  id: 'hammer',
  title: 'Hammer',
  setting: 'plain',
  leastSide: 14,
  draw(pen) {
    const { fill, vary, oneOf } = pen.at(0, 0, { turns: 0.125 });
    fill(oneOf(['tan', 'red'])).box(-1.3, 4, 1.3, 14).box(-1.8, vary(11, 14), 1.8, 22);
    const topToClaw = [4.5, 1.4, 2, 1.4, 1.5, 0, -3, 0, -6, 2, -7.6, vary(5.5, 7.5)];
    const underside = [-4, 3.4, -1.5, 4.8, 1.5, 4.8, 2, 3.4, 4.5, 3.4];
    fill('slate').box(4, -0.4, 6.6, 5.2).poly([...topToClaw, ...underside]);
  },
  sprites: {
    key: { a: 'slate', t: ['tan', 'red'] },
    blocks: [`
      aaaaaaa..
      aaaaaaaa1
      aaaaa..aa
      ...tt...a
      ...tt....
      ...tt....
      ...tt....
      ...tt....
      ...tt....
      ...tt....
    `],
  },
});
