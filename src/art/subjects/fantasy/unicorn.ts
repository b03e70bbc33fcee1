import { subject } from '../kit.js';

export const unicorn = subject({
  id: 'unicorn',
  title: 'Unicorn',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, eye, frame, oneOf }) {
    frame(0, 0, 15, 15);
    // Mane, head with its ear, and horn
    fill(oneOf(['purple', 'pink'])).solid().poly('M 7 4 Q 1 4 0.6 9 L 0 15 L 5 15');
    fill('silver').poly('M 3 15 Q 3 7 5 5 L 5 1.6 L 8 4 L 11 5 L 15 9.6 L 15 13 L 12.6 13 L 9.6 11.6 L 10.6 15');
    fill('gold').solid().poly([8.4, 4.4, 14.6, -0.4, 11.2, 6]);
    eye(8.6, 7.6, 0.6);
  },
  detailed({ fill, pale, frame, chance, oneOf }) {
    frame(0, 0, 25, 25);
    // Mane
    const mane = oneOf(['purple', 'pink', 'blue']);
    const tip = oneOf([0, 1]);
    fill(mane).solid().poly(`M 14 5 C 7 2 3 7 ${tip} 12 L 3 11.6 Q 2 15 0 18 L 2.4 17.4 Q 2 21 ${tip} 25 L 9 25`);
    // Neck, head and ear
    const coat = pale('white', 'grey');
    coat.poly('M 5 25 Q 5 11 11 7 Q 16 5 18 9 L 24 16 Q 25 21 20.6 20.6 L 14.6 17.6 Q 14 21 18 25');
    coat.poly([8.6, 9, 9, 1.6, 13.4, 7]);
    // The shadow under the jaw, and a lock of mane on the neck
    if (chance(0.7)) fill('silver').solid().poly([11, 16, 15, 17.6, 15, 21, oneOf([17, 18]), 25, oneOf([13, 15]), 25]);
    fill(mane).solid().poly([8, 9, oneOf([8, 9]), 15, 6.6, 15, oneOf([6, 8]), 22, 4, 22]);
    // Horn and forelock
    fill('gold').solid().poly([14.4, 6.4, oneOf([20, 22, 23]), -0.4, 17.6, 9]);
    fill(mane).solid().leaf(11, 6, 17, 8.6, 3);
    fill('black').oval(15, 12, 1).oval(21, 17, 0.6);
  },
});
