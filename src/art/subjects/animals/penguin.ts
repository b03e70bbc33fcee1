import { subject } from '../kit.js';

export const penguin = subject({
  id: 'penguin',
  title: 'Penguin',
  setting: 'land',
  leastSide: 14,
  draw({ fill, cut, frame, oneOf }) {
    frame(-7.5, 0, 7.5, 15);
    const coat = fill(oneOf(['slate', 'navy'])).solid().oval(0, 3.5, 3.5).oval(0, 9, 4.5, 5);
    const [shoulder, tip] = oneOf([[5, 11.5], [8.5, 4]]);
    coat.leaf(-3, 5, -7.5, 11.5, 2.4).leaf(3, shoulder, 7.5, tip, 2.4);
    fill('orange').solid().both().box(0.5, 13, 3.5, 14).box(0.5, 14, 4.5, 15);
    cut('white').oval(0, 9.5, 2.5, 3.5).both().box(0.5, 2, 1.5, 3);
    cut('orange').box(-0.5, 4, 0.5, 5);
  },
  detailed({ fill, pale, eye, at, chance, oneOf }) {
    const coat = oneOf(['black', 'slate', 'navy']);
    if (chance(0.5)) {
      // From the side
      fill(coat).solid().poly('M 18 4 C 16 -2 7 -1 7 6 C 7 10 3 14 4 20 L 0 24 L 14 24 L 18 8');
      pale('white').poly('M 18 7.5 C 23 14 22 24 15 24 L 10 24 C 8 18 12 14 13 8.5');
      fill(coat).solid().leaf(12, 9, oneOf([10, 13]), 20, 4); // flipper
      fill('orange').solid().poly([17, 3, 24, 5.5, 17, 7]).box(12, 23.4, 22, 25);
      eye(14, 4, 1);
      return;
    }
    // From the front, waving
    const body = at(12, 0);
    body.fill(coat).solid().oval(0, 6.5, 7, 6.5).oval(0, 15.5, 8.4, 8.4);
    body.fill(coat).solid().leaf(-6, 10, -12, 20, 3.6).leaf(6, 15, 13, oneOf([4, 6]), 3.8);
    body.cut('white').both().oval(2.6, 6.2, 2.6, 3.2).oval(0, 8.5, 4.6, 2.5).oval(0, 16.5, 6, 6.2);
    body.fill('black').both().oval(2.5, 6, 0.9);
    body.fill('orange').solid().both().poly([0, 8.2, 2.3, 8.2, 0, 11]).oval(4.6, 24, 3.2, 1.2);
  },
  sprites: {
    key: { a: 'slate', k: 'black', o: 'orange', w: 'white' },
    blocks: [`
      ...aaaa...  ...aaaa...  ...aaaa...
      ..aaaWaa..  ..aaaaaa..  ..aaaWaa..
      ..aaaaaooo  ..aWaaWa..  ..aaaaaooo
      ..aaaaa...  ..aaooaa..  ..aaaaa...
      .aaaWWa...  .aaWooWaa.  .aaaWWa...
      .aaaWWWa..  aaWWWWWWaa  .aaaWWWa..
      aaaaWWWa..  aaWWWWWWaa  aaaaWWWa..
      a.aaWWWa..  .aWWWWWWa.  a.aaWWWa..
      ..aaaWaa..  ..aaWWaa..  ..aaaWaa..
      .aaaaoooo.  .ooo..ooo.  .aaaaooo..
    `, `
      .....aaaaa..... .....aaaaa.....
      ....aaaaaaa.... ....aaaaaaa....
      ...aaWWaWWaa... ....aaaaWaaoo..
      ...aWWWWWWWa... ....aaaaaaaoooo
      ...aWkWWWkWa..a ....aaaaaaa....
      ...aWWWoWWWa.aa ...aaaaaWWaa...
      ..aaaWWWWWaaaaa ...aaaaWWWWaa..
      .aaaWWWWWWWaaa. ..aaaaaaWWWWa..
      aaaaWWWWWWWaa.. ..aaaaaaWWWWa..
      aa.aWWWWWWWa... ..aaaaaaWWWWa..
      a..aWWWWWWWa... ..aaaaaWWWWWa..
      ...aaWWWWWaa... ..aaaWWWWWWaa..
      ....aaWWWaa.... .aaaaaWWWWaa...
      ...oooaaaooo... aaaaaaaaaaa....
      ..oooo...oooo.. ......oooooo1..
    `],
  },
});
