import { subject } from '../kit.js';

export const cheese = subject({
  id: 'cheese',
  title: 'Wedge of cheese',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, cut, erase, tint, vary }) {
    fill('gold').poly([0, 10, 17, 0, 20, 3, 20, 18, 0, 18]);
    tint('yellow').poly([0, 10, 17, 0, 20, 3, 20, 5]);
    cut('cream').oval(5.6, 13, vary(1.7, 2)).oval(14.4, 9.4, 2.5).oval(9, 8.4, 0.8).oval(15.6, 4, 0.8).oval(17, 15, 0.8);
    erase().oval(11.4, 17.6, 2.4).oval(20.4, 11.6, 1.5);
  },
  detailed({ fill, pale, cut, oneOf }) {
    pale('yellow', 'gold').poly('M 0 11 L 16 1 Q 23 3 25 8 L 25 20 L 0 24');
    fill('gold').solid().poly('M 0 11 L 16 1 Q 23 3 25 8 L 0 12'); // top
    cut('yellow').oval(15, 5.4, 2, 1.1);
    // holes
    cut('orange').oval(5.6, 16.6, 2.4).oval(13, 14, 1.6).oval(19.6, 14, 2.6).oval(oneOf([12, 13.5]), 20.6, 2.2);
  },
});
