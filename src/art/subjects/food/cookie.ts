import { subject } from '../kit.js';

export const cookie = subject({
  id: 'cookie',
  title: 'Cookie',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, erase }) {
    fill('tan').solid().oval(0, 0, 10);
    erase().oval(7.6, -6.4, 3.6).oval(4.4, -9, 2.6).oval(10, -3, 2.4);
    cut('brown').oval(-3, -5, 1.4).oval(1, -1.4, 1.2).oval(-5.4, 0.6, 1.4).oval(-1.4, 5.4, 1.4).oval(5, 3.6, 1.4);
  },
  sprites: {
    key: { t: 'tan', u: 'brown' },
    blocks: [`
      .....tttt......
      ...tttttt......
      ..ttttttt......
      .tttUUtttt.....
      .tttUUttttt....
      ttttttttttt..tt
      ttttttttUUttttt
      ttUUttttUUttttt
      ttUUttttttttttt
      tttttUUttttUUtt
      .ttttUUttttUUt.
      .ttttttttttttt.
      ..ttttttUUttt..
      ...ttttttttt...
      .....ttttt.....
    `],
  },
});
