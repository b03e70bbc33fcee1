import { arc, spaced, subject } from '../kit.js';

export const seaSerpent = subject({
  id: 'sea-serpent',
  title: 'Sea serpent',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, eye, oneOf }) {
    fill(oneOf(['green', 'teal', 'purple'])).curve(3, [15, 15, 15.6, 8, 13, 2, 17, 2.4]).oval(17.6, 3, 3.4, 2.1)
      .line(2.6, arc(7.6, 15, 3.4, 6, -0.25, 0.25)).curve(2.2, [0.6, 15, 0.6, 12, -1, 9], 0.8);
    fill('orange').poly([12, 4, 10.4, 1, 13, 1.4, 13.6, -1.2, 15.6, 1]);
    fill('blue').curve(1.5, spaced(8, -1, 21).flatMap((x, at) => [x, 18 + (at % 2 ? 1.3 : -1.3)]));
    eye(16.6, 2.4);
  },
  detailed({ fill, cut, eye, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const scales = oneOf(['green', 'teal', 'purple']);
    // Crest
    fill('orange').solid().poly([17, 2, 14, -0.4, 13.6, 2.4, 10, 2.4, 12, 5.4, 9.4, 7.4, 13, 9, 15, 8]);
    // A hump and the tail's tip
    fill(scales).solid().line(3, 'M 5.6 22 C 5 11 13 11 12.4 22')
      .line(2.4, `M 1.6 22 Q 2.6 15 0.6 ${oneOf([11, 13])}`, 1);
    // Neck and head
    fill(scales).poly('M 16 23 Q 18 16 14 10 C 10 2 17 -0.6 20 3 L 24 4 Q 26 8 23 9.4 L 19.4 10 Q 23 16 21.6 23');
    eye(17, 5, 1);
    cut('black').line(0.8, [19.5, 7.5, 24.5, 7.5]);
    // Waves
    const waves = spaced(oneOf([9, 11]), 0, 25).flatMap((x, step) => [x, step % 2 ? 24.6 : 21]);
    fill('blue').solid().curve(2, waves);
  },
});
