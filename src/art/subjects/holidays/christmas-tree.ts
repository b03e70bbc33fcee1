import { star, subject } from '../kit.js';
import { conifer } from '../plants/fir-tree.js';

export const christmasTree = subject({
  id: 'christmas-tree',
  title: 'Christmas tree',
  setting: 'land',
  leastSide: 10,
  detailedFrom: 20,
  style: 'plant',
  season: { from: '12-01', to: '12-26' },
  themes: ['christmas'],
  draw(pen) {
    const {  } = pen;
    conifer(pen);
    pen.fill('gold').from(16).both().oval(0, 0.8, 1.5);
    pen.texture('dots', 'red').box(-9, 3, 9, 17);
  },
  detailed({ fill, part, cut, oneOf }) {
    fill('brown').solid().box(9, 21, 13, 25);
    // three tiers of boughs
    fill('green').poly('M 6 13 Q 4 18 0 20.5 Q 11 24.5 22 20.5 Q 18 18 16 13');
    part('green').poly('M 8 8 Q 6 12 2.5 14.5 Q 11 18 19.5 14.5 Q 16 12 14 8');
    part('green').poly('M 11 2.5 Q 9 7 5 9.4 Q 11 12 17 9.4 Q 13 7 11 2.5');
    fill('gold').solid().poly(star(11, 2.2, 3.8, 1.7, 5));
    cut('red').oval(6.5, 18.8, 1).oval(12, 19.2, 1).oval(oneOf([9, 12.5]), 13.2, 1);
    // a present
    part(oneOf(['red', 'blue'])).solid().box(17, 19, 24, 25).poly([20.5, 19, 18, 16, 23, 16]);
    cut('yellow').box(20, 20, 21, 24).box(18, 21.5, 23, 22.5);
  },
});
