import { subject } from '../kit.js';
import { clothes, complexion, fine, sitting } from './portrait-parts.js';

export const astronaut = subject({
  id: 'astronaut',
  title: 'Astronaut',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 23,
  detailedFrom: 20,
  themes: ['space'],
  draw({ fill, cut, tint, vary }) {
    fill('grey').oval(0, 4.6, 5.4, 4.8).box(-4, 10, 4, 16).both().line(3, [2.4, 15, 3.6, 20]).box(2.4, 19.6, 6, 21.6);
    fill('grey').line(2.6, [-4, 11, -7.4, 13, -8, 16]).line(2.6, [4, 11, 8, 9.6, 9, vary(4.6, 6.6)]);
    cut('blue').line(4, [-1.6, 4.6, 1.6, 4.6]);
    cut('red').box(-1.8, 11.4, 1.8, 13.6);
    tint('orange').box(-7, 19.4, 7, 22);
  },
  detailed(pen) {
    const { fill, pale, cut, at, oneOf } = pen;
    sitting(pen);
    const { skin } = complexion(pen);
    clothes(pen, oneOf(['orange', 'grey']), 'jersey');
    // The helmet, its ear pieces and its aerial
    fill('slate').solid().box(1, 8, 4, 15).box(21, 8, 24, 15).line(0.9, [1.5, 8, 1.5, 3]).oval(1.5, 2, 1.4);
    pale('white', 'grey').oval(12.5, 10.5, 9.5, 10.5);
    fill('navy').solid().oval(13.5, 11, 7.5, 7);
    cut(skin).oval(13.5, 12, 5.5, 5);
    at(13.5, 0).fill('black').both().oval(2.5, 11, 1).line(fine(pen), [2, 13.6, 1, 14.6, 0, 14.6]);
    // Neck ring
    fill('slate').solid().box(6, 20, 19, 22);
    cut('white').box(8, 22, 17, 23);
  },
});
