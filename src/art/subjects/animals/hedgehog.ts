import { type Pen, polar, spaced, subject } from '../kit.js';

function snuffling(pen: Pen): void {
  const { fill, pale, cut, eye, count, side } = pen;
  const spines = side < 20 ? 6 : count(7, 8);
  const edge = spaced(2 * spines + 1, -0.29, 0.13).flatMap((turn, at) => polar(11, 14, at % 2 ? 13.4 : 9.4, turn));
  fill('brown').solid().poly([15, 19, 4, 19, ...edge]).box(5, 18, 9, 21).box(14, 18, 18, 21);
  pale('sand').poly('M 12 19 C 10 13 13 8 17 8 Q 20 9 21.5 12 L 25.5 13 Q 24 19 17 19');
  fill('black').oval(25, 12.5, 1.5);
  cut('sand').from(24).line(1, 'M 5.5 9.5 L 7.5 11.5').line(1, 'M 5 15.5 L 8 15.5');
  eye(17.5, 13, 1);
}

export const hedgehog = subject({
  id: 'hedgehog',
  title: 'Hedgehog',
  setting: 'land',
  leastSide: 18,
  themes: ['autumn'],
  draw: snuffling,
  detailedFrom: 20,
  detailed: snuffling,
  sprites: {
    key: { h: 'sand', k: 'black', u: 'brown' },
    blocks: [`
      ....u..u.......
      .u..uu.uu.u....
      .uuuuuuuuuu....
      ..uuuuuuuuuu...
      uuuuuuuuuHHuu..
      .uuuuuuuHHHHu..
      ..uuuuuuHHkHuuk
      uuuuuuuuHHHHHkk
      .uuuuuuuHHHHuu.
      ..uuuuuuuuuuu..
      ...uu....uu....
    `],
  },
});
