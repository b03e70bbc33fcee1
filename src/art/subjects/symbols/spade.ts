import { subject } from '../kit.js';

export const spade = subject({
  id: 'spade',
  title: 'Ace of spades',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, vary }) {
    fill('slate').solid().both().oval(4.4, 11.5, 4.3).poly([0, -0.5, 8, 9, 0, 12]).poly([0, 12, 1, 16, 3.6, 20, 0, 20]);
    cut('silver').curve(0.9, [-3, 7, -6, 10.5, -5, vary(12, 13.5)]);
  },
  sprites: {
    key: { a: 'slate', v: 'silver' },
    blocks: [`
      ...a...
      ..aaa..
      .aaaaa.
      aaaaaaa
      aa1a1aa
      ...a...
      ..aaa..
    `, `
      ....a....
      ...aaa...
      ..aaaaa..
      .aaaaaaa.
      aaaaaaaaa
      aaaaaaaaa
      aaaaaaaaa
      .aa.a.aa.
      ....a....
      ...aaa...
    `, `
      .......a.......
      ......aaa......
      .....aaaaa.....
      ....aaaaaaa....
      ...aaaaaaaaa...
      ..aaVaaaaaaaa..
      .aaVaaaaaaaaaa.
      aaVaaaaaaaaaaaa
      aaVaaaaaaaaaaaa
      aaaaaaaaaaaaaaa
      aaaaaaaaaaaaaaa
      .aaaaa.a.aaaaa.
      ..aaa..a..aaa..
      ......aaa......
      ....aaaaaaa....
    `],
  },
});
