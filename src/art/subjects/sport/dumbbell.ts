import { BRIGHT, subject } from '../kit.js';

export const dumbbell = subject({
  id: 'dumbbell',
  title: 'Dumbbell',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, oneOf }) {
    const plate = oneOf([3, 4]);
    fill('grey').solid().both().box(0, -1, 7.5, 1);
    fill(oneOf(BRIGHT)).solid().both().box(2.5, -5, 4.5, 5).box(4.5, -plate, 6.5, plate);
  },
  sprites: {
    key: { e: 'grey', x: BRIGHT },
    blocks: [`
      .xx....xx.
      .xx....xx.
      xxx....xxx
      xxxeeeexxx
      xxxeeeexxx
      xxx....xxx
      .xx....xx.
      .xx....xx.
    `],
  },
});
