import { subject } from '../kit.js';

export const woodpecker = subject({
  id: 'woodpecker',
  title: 'Woodpecker',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, cut, eye, vary }) {
    fill('brown').solid().box(16.5, -1, 21, 21);
    fill('black').line(5.4, [9.3, 9, 10.3, 13]).poly([8.6, 14, 12.6, 14, 15.5, 20.5, 12, 19]).oval(8.3, 4.6, 3)
      .line(1.1, [12, 12.5, 16.5, 12]);
    fill('red').solid().poly([9.5, 2, vary(2, 3.5), 0, 5.6, 4.6]);
    fill('gold').solid().poly([11, 3.6, 16, 5, 11, 6]);
    cut('white').curve(0.9, [10.3, 8.3, 11, 10.5, 10.6, 13]);
    cut('sand').line(0.7, [18.8, 1, 18.8, 6]).line(0.7, [18.8, 11, 18.8, 17]);
    eye(8.8, 4.4, 0.55);
  },
  detailed({ fill, pale, cut, eye, oneOf }) {
    // The trunk, with a nest hole
    fill('brown').solid().poly('M 20.5 0 L 25 0 L 25 9 Q 24 15 25.5 25 L 18.5 25 Q 21 20 20.5 12');
    cut('black').from(24).oval(22.6, oneOf([11, 12]), 1.1, 2);
    fill('slate').solid().line(1.4, 'M 14 16.5 L 20 16.5'); // leg
    pale('white').oval(9.5, 6.3, 5, 4.4).poly('M 5 8 L 13.5 8 C 17 12 16.5 18 12.5 21 L 6 16');
    fill('black').poly('M 5 9.5 C 11 10 11 16 12.5 20 L 16 24 L 14.5 25 L 8.5 21 Q 1.5 16 5 9.5'); // wing and tail
    fill('red').solid().poly(`M 13 3.5 Q 10 -1 ${oneOf([0, 1.5])} 0 L 4 3 L 1.5 5 L 6 6.5 Q 7 3 13 3.5`); // crest
    fill('slate').solid().poly([13.5, 4.4, 20.5, 6.8, 13.5, 8.3]);
    cut('white').from(30).box(5.5, 13, 8, 14).box(6.5, 16, 9, 17); // wing bars
    eye(10.5, 6.2, 0.9);
  },
});
