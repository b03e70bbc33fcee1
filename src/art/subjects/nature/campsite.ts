import { subject } from '../kit.js';
import { fir } from './parts.js';

export const campsite = subject({
  id: 'campsite',
  title: 'Campsite',
  setting: 'land',
  leastSide: 18,
  weight: 0.5,
  draw({ fill, part, cut, at, frame, oneOf }) {
    frame(0, 0, 20, 20);
    fir(at(15.5, 17, { scale: oneOf([1, 1.1]) }));
    part(oneOf(['orange', 'red'])).poly([7.5, 6, 15.5, 20, -0.5, 20]);
    cut('black').poly([7.5, 12, 10.5, 19, 4.5, 19]);
    fill('brown').box(7, 4, 8, 7);
  },
  detailedFrom: 20,
  detailed({ fill, part, pale, at, frame, oneOf }) {
    frame(0, 0, 25, 25);
    fir(at(19.5, 19, { scale: oneOf([1.1, 1.25]) }));
    // The tent's side, and its front with an open door
    part(oneOf(['orange', 'red', 'teal'])).poly([7.5, 11, 16, 12, 23.5, 23, 14, 25]);
    pale('yellow').poly([7.5, 9.5, 15.6, 25, -0.6, 25]);
    fill('black').poly([7.5, 16, 11, 25, 4, 25]);
    // pennant
    fill('brown').solid().box(7, 3, 8, 11);
    fill('red').solid().poly([7, 2.6, oneOf([0.5, 1.5]), 5, 7, 7.4]);
  },
});
