import { subject } from '../kit.js';

export const bee = subject({
  id: 'bee',
  title: 'Bee',
  setting: 'plain',
  leastSide: 18,
  detailedFrom: 20,
  themes: ['summer'],
  draw({ fill, pale, cut, vary }) {
    const droop = vary(8, 10.5);
    pale('white', 'blue').both().line(5.4, [5.6, 7.6, 7.8, droop]);
    fill('black').both().oval(0, 3.8, 2.7, 2.2).oval(0, 7.3, 2.6, 2).oval(0, 13.6, 4.2, 5.2)
      .poly([0, 17, 1.6, 18, 0, 21.5]).line(1, [1.3, 2, 2, -0.5, 3.4, -0.5]);
    cut('yellow').both().box(0, 10.6, 2.6, 12).box(0, 13.2, 3, 14.6).box(0, 15.8, 2, 17);
  },
  detailed({ fill, pale, cut, eye, oneOf }) {
    pale('white', 'blue').poly('M 13 11 C 10 1 17 -2 19 2 Q 19 7 13 11');
    pale('white', 'blue').poly(`M 12.5 11 C 3 10 0 ${oneOf([1, 3])} 6 1 C 11 0.5 13 6 12.5 11`);
    fill('black').poly([3, 15, -1.5, 17.5, 3, 19]).line(1.2, 'M 9 22 L 8 25')
      .line(1.2, 'M 14 22 L 14 25'); // sting, legs
    fill('black').line(1, 'M 21 11 Q 21 6.5 24 6').oval(24.3, 5.6, 1.2);
    pale('yellow').oval(13.5, 16.5, 11.5, 6.8);
    fill('black').poly('M 6 11.5 L 8.8 10.4 Q 7.5 16.5 8.8 22.6 L 6 21.5 Q 4.5 16.5 6 11.5')
      .poly('M 12 10 L 15 10 Q 13.5 16.5 15 23 L 12 23 Q 10.5 16.5 12 10');
    cut('black').line(1, 'M 18 18.3 Q 20 20.5 23 18.3');
    eye(19.8, 14.6, 1, 1.2);
  },
});
