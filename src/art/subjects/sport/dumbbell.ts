import { BRIGHT, subject } from '../kit.js';

export const dumbbell = subject({
  id: 'dumbbell',
  title: 'Dumbbell',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, vary, oneOf }) {
    const plate = vary(5, 6);
    fill('grey').box(-10.5, -1.1, 10.5, 1.1);
    fill(oneOf(BRIGHT)).both().box(3.8, -plate, 6.8, plate).box(6.4, 1.8 - plate, 9, plate - 1.8);
  },
  sprites: {
    key: { e: 'grey', x: BRIGHT },
    blocks: [`
      ..x....x..
      1xx....xx1
      xxx....xxx
      xxxeeeexxx
      xxxeeeexxx
      xxx....xxx
      1xx....xx1
      ..x....x..
    `],
  },
});
