import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from './figure-parts.js';

export const boxer = subject({
  id: 'boxer',
  title: 'Boxer',
  setting: 'plain',
  leastSide: 20,
  detailed(pen) {
    const { fill, pale, cut, oneOf } = pen;
    const { skin, hair } = figure(pen);
    const [punch, guard] = [oneOf([6.5, 8.5, 10.5, 12.5]), oneOf([10, 11, 12])];
    // Legs, arms, chest and shorts
    limb(pen, skin, [9, 20, 6.5, 23.8, 4.5, 23.8], 2);
    limb(pen, skin, [14, 20, 17, 23.8, 19, 23.8], 2);
    limb(pen, skin, [14, 12.5, 18.5, 14, 21, punch + 1], 2);
    limb(pen, skin, [8, 13, 4, 17, 2.5, guard + 2], 2);
    pale(skin).poly([7, 10, 16, 10, 15, 18, 8, 18]);
    fill('blue').solid().poly([8, 17, 15, 17, 17, 21, 6, 21]);
    haircut(smilingHead(pen, 11.5, 5.5, skin), hair);
    // Gloves
    fill('red').solid().oval(21.5, punch - 1, 3.5).oval(2.5, guard, 2.5, 3);
    cut('white').box(21, punch - 3, 23, punch - 2).box(22, punch - 3, 23, punch - 1).box(1, guard - 1, 2, guard + 1);
  },
});
