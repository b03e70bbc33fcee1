import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from '../sport/figure-parts.js';

export const guitarist = subject({
  id: 'guitarist',
  title: 'Guitarist',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { at, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // Legs, body and the arm that holds the neck
    limb(pen, 'navy', [8, 20, 6, 24, 4, 24], 2.6);
    limb(pen, 'navy', [12, 19, 15, 24, 17, 24], 2.6);
    limb(pen, shirt, [9.5, 12, 10, 17], 7);
    limb(pen, shirt, [6, 11.5, 1.5, 13.5, 2, 16]);
    limb(pen, shirt, [14, 18, 18.5, 18, 19.5, 13], 1.6);
    haircut(smilingHead(pen, 8.5, 5.5, skin), hair);
    // Guitar
    const guitar = at(7, 18, { turns: oneOf([-0.06, -0.07, -0.08]) });
    guitar.pale('red').oval(-0.5, 0, 4.6).oval(5, 0, 3.6);
    guitar.fill('black').oval(2, 0, 1.5).line(2, [8, 0, 17, 0]).line(3.6, [16.5, 0, 17.5, 0]);
  },
});
