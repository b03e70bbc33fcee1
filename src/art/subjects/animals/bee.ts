import { subject } from '../kit.js';

export const bee = subject({
  id: 'bee',
  title: 'Bee',
  setting: 'plain',
  leastSide: 18,
  themes: ['summer'],
  draw({ fill, pale, cut, vary }) {
    const droop = vary(8, 10.5);
    pale('white', 'blue').both().line(5.4, [5.6, 7.6, 7.8, droop]);
    fill('black').both().oval(0, 3.8, 2.7, 2.2).oval(0, 7.3, 2.6, 2).oval(0, 13.6, 4.2, 5.2)
      .poly([0, 17, 1.6, 18, 0, 21.5]).line(1, [1.3, 2, 2, -0.5, 3.4, -0.5]);
    cut('yellow').both().box(0, 10.6, 2.6, 12).box(0, 13.2, 3, 14.6).box(0, 15.8, 2, 17);
  },
  detailed({ fill, pale, cut, eye, oneOf }) {
    pale('white', 'blue').poly('M 11 12 C 7 1 15 -2 16.5 2.5 Q 16.5 7 11 12');
    pale('white', 'blue').poly(`M 11 12 C 2 11 -2 ${oneOf([2, 4])} 4 2 C 9 1.5 11 7 11 12`);
    fill('green').solid().leaf(oneOf([0, 2]), 25.3, oneOf([22, 25]), 24.5, 2.6);
    // The body, with its sting and legs
    fill('black').oval(10, 17, 9, 6).poly([2, 15.5, -1.8, 18, 2.5, 19.5]).box(8, 22, 9.3, 25).box(12.3, 22, 13.6, 25);
    cut('yellow').poly('M 4.5 13.8 L 7 12.5 L 7 21.5 L 4.5 20.2').box(9.5, 12.2, 12, 21.8);
    fill('black').line(1, 'M 19.5 10 L 19.5 5.5').line(1, 'M 22.5 10 L 23.5 6.5').oval(19.3, 5, 1).oval(24, 6, 1);
    pale('yellow').oval(19.8, 15, 5.8);
    eye(20.8, 13.3, 1);
    cut('brick').line(1, 'M 19.5 16.8 L 20 17.6 L 24 17.6');
  },
});
