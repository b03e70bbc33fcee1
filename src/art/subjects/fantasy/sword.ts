import { subject } from '../kit.js';

export const sword = subject({
  id: 'sword',
  title: 'Sword',
  setting: 'plain',
  leastSide: 13,
  style: 'object',
  draw({ fill, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill('silver').solid().poly([15, 0, 15, 3, 6.6, 11.4, 3.6, 8.4, 12, 0]);
    fill(oneOf(['brown', 'red'])).solid().line(2, [5, 10, 1.6, 13.4]);
    fill('gold').solid().line(2, [2, 7, 8, 13]).box(0, 12, 3, 15);
  },
  sprites: {
    key: { d: 'gold', s: 'silver', u: 'brown', w: 'white' },
    blocks: [`
      ....s....
      ...sss...
      ...sWs...
      ...sWs...
      ...sWs...
      ...sWs...
      .ddddddd.
      .d..u..d.
      ....u....
      ...ddd...
    `],
  },
});
