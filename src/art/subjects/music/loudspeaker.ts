import { arc, BRIGHT, subject } from '../kit.js';

export const loudspeaker = subject({
  id: 'loudspeaker',
  title: 'Loudspeaker',
  setting: 'plain',
  leastSide: 12,
  dealtFrom: 13,
  draw({ fill, oneOf }) {
    fill('slate').box(0, 6.5, 5, 13.5).poly([4, 7, 11, 0.5, 11, 19.5, 4, 13]);
    fill(oneOf(BRIGHT)).line(1.6, arc(10, 10, 5, 5, 0.14, 0.36)).line(1.6, arc(10, 10, 9.4, 10, 0.11, 0.39));
  },
  sprites: {
    key: { a: 'slate', x: BRIGHT },
    blocks: [`
      ....aa..x.
      ...aaa..xx
      ..aaaa...x
      aaaaaa.x.x
      aaaaaa.x.x
      aaaaaa.x.x
      aaaaaa.x.x
      ..aaaa...x
      ...aaa..xx
      ....aa..x.
    `],
  },
});
