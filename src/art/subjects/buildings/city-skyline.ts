import { subject } from '../kit.js';

export const citySkyline = subject({
  id: 'city-skyline',
  title: 'City skyline',
  setting: 'land',
  leastSide: 15,
  draw({ fill, cut, vary, chance, oneOf }) {
    const tops = oneOf([[9, 2, 12], [3, 11, 6], [11, 6, 1], [7, 1, 9]]);
    tops.forEach((height, block) => {
      const left = block * 7.2;
      const top = height + vary(-1.5, 1.5);
      fill(oneOf(['slate', 'navy', 'grey', 'brick'])).solid().box(left, top, left + 6.6, 20);
      if (height < 4 || chance(0.2)) fill('red').line(1, [left + 3.3, top - 3, left + 3.3, top]);
      cut('yellow').panes(left + 1.2, top + 1.4, left + 5.4, 18.6, 1, oneOf([1, 1, 2]));
    });
  },
  sprites: {
    key: { a: 'slate', m: 'brick', n: 'navy', r: 'red', y: 'yellow' },
    blocks: [`
      ....r.....
      ...nnn....
      ...nYn....
      ...nnn.aaa
      mmmnYn.aYa
      mYmnnn1aaa
      mmmnYnaaYa
      mYmnnnaaaa
      mmmnnnaaaa
    `],
  },
});
