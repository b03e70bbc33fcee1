import { subject } from '../kit.js';

export const woodpecker = subject({
  id: 'woodpecker',
  title: 'Woodpecker',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, cut, eye, vary }) {
    fill('brown').box(16.5, -1, 21, 21);
    fill('black').line(5.4, [9.3, 9, 10.3, 13]).poly([8.6, 14, 12.6, 14, 15.5, 20.5, 12, 19]).oval(8.3, 4.6, 3)
      .line(1.1, [12, 12.5, 16.5, 12]);
    fill('red').poly([9.5, 2, vary(2, 3.5), 0, 5.6, 4.6]);
    fill('gold').poly([11, 3.6, 16, 5, 11, 6]);
    cut('white').curve(0.9, [10.3, 8.3, 11, 10.5, 10.6, 13]);
    cut('sand').line(0.7, [18.8, 1, 18.8, 6]).line(0.7, [18.8, 11, 18.8, 17]);
    eye(8.8, 4.4, 0.55);
  },
  detailed({ fill, pale, cut, eye, oneOf }) {
    // The trunk, with a nest hole
    fill(oneOf(['tan', 'sand'])).poly('M 19.5 0 L 26 0 L 26 25 L 18 25 Q 20 20 19.5 12');
    cut('black').oval(22.8, oneOf([11, 13]), 1.1, 2.2);
    fill('black').poly('M 5 8 C 1 14 6 20 10 21 L 17.5 25 L 13 18').line(1.4, 'M 13 17 L 19 16');
    pale('white').oval(9.3, 6, 4.6, 4.2).poly('M 6 8 L 13 8 C 16.5 12 16 18 12.5 20 Q 11 13 6 10.5');
    fill('red').solid().poly(`M 13 3.5 Q 10 -1 ${oneOf([0, 1.5])} 0 L 4 3 L 1.5 5 L 6 6.5 Q 7 3 13 3.5`); // crest
    fill('slate').solid().poly([13, 4.4, 19.5, 6.5, 13, 8]);
    cut('white').line(1, 'M 5.5 13 L 7.5 13').line(1, 'M 7 16 L 9 16'); // wing bars
    eye(10.3, 5.9, 0.8);
  },
});
