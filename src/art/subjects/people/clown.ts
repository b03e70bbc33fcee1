import { arc, subject } from '../kit.js';
import { bowTie, fine, sitting } from './portrait-parts.js';

export const clown = subject({
  id: 'clown',
  title: 'Clown',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['blue', 'purple'])).poly([-4.6, 7, 0, -1, 4.6, 7]).oval(0, -1, 1.5);
    fill('orange').both().oval(7.6, 9, 2.6).oval(8.4, 12.6, 2.4);
    fill('tan').oval(0, 13.6, 7, 7.4);
    cut('white').oval(0, 13.6, 5.8, 6.1);
    fill('black').both().oval(2.7, 10.6, 0.8);
    fill('red').oval(0, 13.2, 1.8).line(1.2, arc(0, 13.8, 3.8, 3.6, 0.32, 0.68));
  },
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    sitting(pen);
    const face = at(12.5, 0);
    face.fill(oneOf(['orange', 'red', 'green'])).solid().both().oval(9, 9, 3).oval(10, 13, 2.5).oval(7, 6.6, 2.4);
    face.pale('white', 'grey').oval(0, 13.5, 8.5);
    face.fill('black').both().oval(3.5, 10.5, 1, 1.5);
    face.fill('red').solid().oval(0, 13.5, 1.6).both().line(fine(pen), 'M 5 15.5 Q 4 18.5 0 18.5');
    face.fill('red').solid().both().poly('M 0 17 L 4.4 17 Q 3 19.6 0 19.6');
    bowTie(pen.at(-1, 0), oneOf(['blue', 'teal']));
    // A pointed hat, askew
    const tip = oneOf([6, 8, 18]);
    fill(oneOf(['blue', 'purple'])).poly([7.4, 7, tip, 1, 17.6, 6.6]).oval(tip, 1.5, 1.6);
  },
});
