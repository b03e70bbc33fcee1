import { subject } from '../kit.js';
import { smoke, waves } from './parts.js';

export const steamship = subject({
  id: 'steamship',
  title: 'Steamship',
  setting: 'sea',
  leastSide: 14,
  style: 'ship',
  draw({ fill, cut, frame, oneOf }) {
    frame(0, 0, 15, 15);
    fill(oneOf(['red', 'orange'])).solid().box(4, 3, 6, 7).box(8, 3, 10, 7);
    fill('silver').solid().line(1.1, [8.5, 1.5, 7, 0.5, 2, 0.5]);
    fill('grey').solid().box(2, 6, 12, 10);
    cut('sky').panes(3, 7, 11, 9, 2);
    fill('navy').solid().poly([0, 10, 15.4, 10, 12, 15, 2, 15]);
    cut('yellow').panes(3, 12, 12, 13, 1);
  },
  detailed(pen) {
    const { fill, pale, cut, at, frame, vary, oneOf } = pen;
    frame(0, 0, 25, 25);
    const paint = oneOf(['red', 'orange']);
    smoke(at(15, 6, { scale: 0.88 }));
    // raked funnels
    for (const x of [7, 13]) fill(paint).solid().poly([x - 0.6, 6.6, x + 2.6, 6.6, x + 3.4, 12, x, 12]);
    // decks
    pale('white').poly([3, 17, 4, 11, 19, 11, 21, 17]);
    fill('navy').solid().panes(6, 13, 18, 14, 1);
    fill('navy').solid().poly(`M 0 16 L 16 16 L 25 ${vary(13.5, 15)} Q 23 20 20 24 L 4 24 Q 1 20 0 16`);
    cut('yellow').panes(5, 17.6, 20, 19.4, 1.6);
    waves(pen, 21);
  },
  sprites: {
    key: { n: 'navy', r: 'red', s: 'silver', w: 'white' },
    blocks: [`
      .sss.ss1..
      ...s..s...
      ..........
      ...r..r...
      ...r..r...
      ..wwwwww..
      2.wNwNww..
      nnnnnnnnnn
      .nnnnnnnn.
      ..nnnnnn3.
    `],
  },
});
