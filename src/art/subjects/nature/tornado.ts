import { subject } from '../kit.js';

export const tornado = subject({
  id: 'tornado',
  title: 'Tornado',
  setting: 'land',
  leastSide: 15,
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const funnel = 'M 0 2 C 0 -0.6 15 -0.6 15 2 C 15 7 8 8 8.5 11 Q 9 13 11 15 C 3 13 5 10 3 7.5 Q 0 5 0 2';
    fill(oneOf(['slate', 'grey'])).solid().poly(funnel);
    cut('silver').box(3, 2, 12, 3).box(oneOf([4, 6]), 5, 13, 6).box(3, 8, 8, 9);
  },
  detailedFrom: 20,
  detailed({ fill, pale, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const sway = oneOf([0, 1]);
    // The funnel, its dark mouth and the bands of wind
    pale('silver')
      .poly(`M 0 3.5 L 25 3.5 C 24 12 15 13 15 18 Q 15 21 ${18 + sway} 25 C 7 22 8.5 17 6 13.5 Q 0.5 8 0 3.5`);
    fill('slate').oval(12.5, 3.5, 12.5, 3.5);
    fill('slate').solid().box(3, 9, oneOf([17, 22]), 10).box(oneOf([6, 9]), 12, 19, 13).box(8, 15, 16, 16)
      .box(9, 18, 15, 19);
    // dust
    fill('tan').solid().oval(12, 23.5, 3, 1.6).oval(20.5, 23, 3.5, 2).box(11, 23, 22, 25);
  },
  sprites: {
    key: { a: 'slate', w: 'silver' },
    blocks: [`
      ..aaaaaaaaaaa..
      aaaWWWWWWWWWaaa
      aaaaaaaaaaaaaaa
      .aaWWWWWWWWWWa.
      ..aaaaaaaaaaaa.
      ..aaWWWWWWWaa..
      ...aaaaaaaaa...
      ...aWWWWWaa....
      ...aaaaaaa.....
      ....aWWWa......
      ....aaaaa......
      .....aaaa......
      ......aaaa.....
      ........aaa....
      ..........aa...
    `],
  },
});
