import { subject } from '../kit.js';

export const eye = subject({
  id: 'eye',
  title: 'Eye',
  setting: 'plain',
  leastSide: 13,
  themes: ['people'],
  weight: 0.5,
  draw({ fill, cut, vary, oneOf }) {
    const gaze = vary(-1.5, 1.5);
    fill('black').leaf(-11.5, 0, 11.5, 0, 13);
    for (const x of [-6.5, 0, 6.5]) fill('black').line(1.2, [x, -4, x * 1.3, Math.abs(x) / 4 - 9.5]);
    cut('white').leaf(-8.5, 0, 8.5, 0, 9.4);
    fill(oneOf(['blue', 'green', 'brown'])).oval(gaze, -0.4, 3.8);
    cut('black').oval(gaze, -0.4, 1.3);
  },
  detailed({ fill, pale, cut, oneOf, vary }) {
    const gaze = oneOf([10.5, 12, 13.5]);
    // brow
    fill(oneOf(['brown', 'black'])).solid().line(3, `M 2 4.4 Q 14 ${vary(-2, 0)} 23.6 4.4`, 1.4);
    pale('white', 'black').poly('M 0 18 C 5 8 18 8 23.6 16 C 18 25.6 7 25 0 18');
    // iris, pupil and glint
    fill(oneOf(['blue', 'green', 'brown'])).solid().oval(gaze, 15.6, 4.6);
    fill('black').oval(gaze, 15.6, 2.4);
    cut('white').oval(gaze + 1.2, 14.6, 1);
    // lid and lashes
    fill('black').line(2, 'M 0.6 17.6 C 5 8 18 8 23.6 16');
    for (const [x, y, lean] of [[6, 12, -2], [11, 10.4, -0.6], [16, 10.8, 1.4], [20.4, 13, 3]])
      fill('black').line(1.2, [x, y, x + lean, y - 3.4]);
  },
  sprites: {
    key: { b: 'blue', k: 'black', w: 'white' },
    blocks: [`
      ..k...k...k..
      k.kk..k..kk.k
      kkkkkkkkkkkkk
      .kkWbbbbbWkk.
      kkWWbWbbbWWkk
      kWWWbbkbbWWWk
      kkWWbbbbbWWkk
      .kkWWWWWWWkk.
      ..kkkkkkkkk..
    `, `
      ...............
      ...............
      ...k...k...k...
      k..kk..k..kk..k
      kk.kkkkkkkkk.kk
      .kkkkkkkkkkkkk.
      .kkWWbbbbbWWkk.
      kkWWbbWbbbbWWkk
      kWWWbbkkkbbWWWk
      kkWWbbkkkbbWWkk
      .kkWWbbbbbWWkk.
      ..kkkWWWWWkkk..
      ....kkkkkkk....
      ...............
      ...............
    `],
  },
});
