import { subject } from '../kit.js';

export const walrus = subject({
  id: 'walrus',
  title: 'Walrus',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 25,
  draw({ fill, cut, eye, vary, oneOf }) {
    const hide = oneOf(['brown', 'tan']);
    fill(hide).solid().both().oval(0, 5, 5.4, 5).oval(0, 13, vary(7.6, 8.4), 7).poly([5, 15, 11, 20, 0, 20]);
    cut('sand').both().oval(2, 7.6, 2.4, 1.6);
    cut('white').both().line(1.8, [2.5, 9, 2.7, vary(15.5, 17)], 1);
    fill('black').both().oval(0, 6.4, 1.1, 0.9);
    eye(2.4, 3.6, 0.55).both();
  },
  detailed({ fill, at, oneOf }) {
    const hide = oneOf(['brown', 'tan']);
    fill('brown').solid().poly('M 4 21 L -1 15 L 2.5 16 L 4.5 13.5 L 6 21'); // tail
    fill(hide).poly('M 2.5 20 Q 7 18 8 8 C 8 -2.5 23 -2.5 23.5 8 C 26 16 25 24 20 24.5 L 8 24.5 Q 3 24 2.5 20');
    const face = at(oneOf([15.5, 16]), 0);
    face.pale('white').both().poly('M 1 11 L 5.6 11 Q 5.8 18 3.5 22.5 Q 1.3 17 1 11'); // tusks
    face.pale('sand').both().oval(3.2, 10.5, 3.8, 3); // muzzle
    face.fill('black').oval(0, 8.3, 2, 1.4).box(-0.5, 9, 0.5, 13);
    face.eye(3.4, 4.6, 0.9).both();
  },
});
