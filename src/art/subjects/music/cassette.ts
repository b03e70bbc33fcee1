import { subject } from '../kit.js';

export const cassette = subject({
  id: 'cassette',
  title: 'Cassette',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['slate', 'navy', 'red'])).solid().both().box(0, 0, 7.5, 11);
    cut('cream').both().box(0, 1, 5.5, 2).oval(3.5, 5, 2).box(0, 4, 0.5, 6).box(0, 8, 3.5, 10).box(0, 9, 4.5, 10);
  },
  sprites: {
    key: { a: 'slate', w: 'white' },
    blocks: [`
      ...............
      ...............
      .aaaaaaaaaaaaa.
      aaWWWWWWWWWWWaa
      aaaaaaaaaaaaaaa
      aaaWWaaaaaWWaaa
      aaWWWWaWaWWWWaa
      aaWWWWaWaWWWWaa
      aaaWWaaaaaWWaaa
      aaaaaaaaaaaaaaa
      aaaaWWWWWWWaaaa
      aaaWWaWWWaWWaaa
      .aaaaaaaaaaaaa.
      ...............
      ...............
    `],
  },
});
