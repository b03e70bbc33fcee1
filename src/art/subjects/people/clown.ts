import { arc, subject } from '../kit.js';
import { fine, lined, sitting } from './portrait-parts.js';

export const clown = subject({
  id: 'clown',
  title: 'Clown',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 23,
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
    face.fill(oneOf(['orange', 'red', 'green'])).solid().both().oval(9.5, 9, 2.5).oval(10.5, 13, 2).oval(7.5, 6.5, 2);
    // Bow tie
    face.fill(oneOf(['blue', 'teal'])).solid().both().poly([0, 22, 7, 20, 7, 25.4, 0, 23]);
    lined(face, 'cream', 'M 0 5.5 Q 8 5.5 8 13 Q 8 20.5 0 20.5');
    const turned = at(oneOf([12.5, 13.5]), 0);
    turned.fill('black').both().oval(3.5, 10, 0.85, 1.2);
    turned.fill('red').solid().oval(0, 13.4, 1.8);
    turned.fill('red').solid().both().line(fine(pen), [4, 14.6, 4, 16, 2.2, 17.5, 0, 17.5]);
    // A pointed hat, askew
    const tip = oneOf([7, 9, 16]);
    fill(oneOf(['blue', 'purple'])).poly([7.4, 6.6, tip, 1, 17.6, 6.6]).oval(tip, 1.5, 1.6);
  },
});
