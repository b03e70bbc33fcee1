import { subject } from '../kit.js';

export const satelliteDish = subject({
  id: 'satellite-dish',
  title: 'Satellite dish',
  setting: 'land',
  leastSide: 15,
  dealtFrom: 13,
  style: 'building',
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('slate').solid().poly([4, 10, 7, 11, 9, 15, 1, 15]).line(1.1, [7, 6.5, 11.5, 2.5]);
    fill(oneOf(['grey', 'blue', 'teal'])).poly('M 2.5 0 C -3 7 6 17 14 11');
    fill('red').solid().oval(12.5, 2.5, 1.5);
  },
  sprites: {
    key: { d: ['grey', 'blue'], k: 'slate', r: 'red' },
    blocks: [`
      .d.....rr.
      ddd....rr.
      dddd..kk..
      dddddkk...
      dddddd....
      .dddddd...
      ..dddddd..
      ..kddddd..
      ..kkk.....
      .kkkkk....
    `],
  },
});
