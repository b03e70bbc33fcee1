import { subject } from '../kit.js';

export const rocket = subject({
  id: 'rocket',
  title: 'Rocket',
  setting: 'space',
  leastSide: 10,
  style: 'ship',
  draw({ fill, cut, tint, vary, oneOf, chance }) {
    const trim = oneOf(['red', 'blue', 'purple']);
    const girth = vary(3, 3.9);
    const fin = vary(6, 7.5);
    fill(trim).both().poly([2, 9, fin, 14, fin, 18.5, 2, 14.5]);
    fill('silver').both().poly([0, -1, girth - 1, 2.5, girth, 6, girth, 12, girth - 0.8, 15.3, 0, 15.3]);
    fill('orange').both().poly([0, 16.6, 1.8, 16.6, 0, vary(20, 23)]);
    tint(trim).both().box(0, -1, 4, 3.6);
    cut('sky').both().oval(0, 6.8, 1.5);
    if (chance(0.5)) cut('sky').both().oval(0, 11.3, 1);
    else cut('gold').from(22).both().line(0.6, [0, 12, 2, 12]);
  },
});
