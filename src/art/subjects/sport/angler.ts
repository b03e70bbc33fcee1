import { subject } from '../kit.js';
import { cap, figure, limb, smilingHead } from './figure-parts.js';

export const angler = subject({
  id: 'angler',
  title: 'Angler',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, shirt } = figure(pen);
    // Boots, coat and hat
    limb(pen, 'pine', [4.5, 19, 4, 24, 2, 24], 2.2);
    limb(pen, 'pine', [8.5, 19, 9, 24, 11, 24], 2.2);
    fill(shirt).poly([3, 11, 10, 11, 11, 20, 2, 20]);
    limb(pen, shirt, [9, 14.5, 13, 16]);
    const head = smilingHead(pen, 6.5, 7.5, skin);
    cap(head, 'green');
    head.fill('green').solid().box(-6.5, -3.5, 6.5, -2.5);
    // Rod, line and fish
    const hook = oneOf([8, 9, 10]);
    fill('brown').solid().line(2, 'M 13 17 Q 14.5 3 21 0.5', 1.4);
    fill('slate').solid().box(21, 0, 22, hook + 1);
    const fish = at(21.5, hook);
    fish.fill('blue').solid().both().poly([0, 9, 3.8, 15, 0, 13.4]);
    fish.fill(oneOf(['azure', 'silver'])).both().poly('M 0 0 C 4.8 2 4.8 8 0 11.6');
    fish.eye(0, 3.5, 0.5);
  },
});
