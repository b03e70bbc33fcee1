import { arc, polar, spaced, subject } from '../kit.js';

export const peacock = subject({
  id: 'peacock',
  title: 'Peacock',
  setting: 'land',
  leastSide: 18,
  dealtFrom: 25,
  draw({ fill, part, cut, oneOf }) {
    const fan = oneOf(['teal', 'green']);
    for (const turn of spaced(5, -0.24, 0.24)) {
      fill(fan).solid().line(1.1, [0, 12, ...polar(0, 12, 8, turn)]).oval(...polar(0, 12, 8.6, turn), 2.4);
    }
    fill(fan).solid().poly(arc(0, 12.6, 6.6, 7, -0.25, 0.25));
    for (const turn of spaced(5, -0.24, 0.24)) cut('yellow').oval(...polar(0, 12, 8.6, turn), 0.8);
    part('navy').oval(0, 15, 3, 2.8).line(1.6, [0, 9.5, 0, 13]).line(1.6, [0, 9.3, 2, 9.3]);
    fill('gold').solid().line(1, [-1.3, 17, -1.3, 20.5]).line(1, [1.3, 17, 1.3, 20.5]);
  },
  detailed({ fill, pale, eye, oneOf }) {
    const fan = oneOf(['green', 'teal', 'lime']);
    const turns = spaced(7, -0.27, 0.27);
    const tail = pale(fan).oval(0, 13, 10, 6);
    for (const turn of turns) tail.line(6.6, [0, 13, ...polar(0, 13, 9.4, turn)]);
    for (const turn of turns) fill('navy').solid().oval(...polar(0, 13, 8.9, turn), 1.4);
    fill('gold').solid().box(-3, 21, -1.6, 25).box(1, 21, 2.4, 25).box(-oneOf([4, 6, 8]), 23.6, oneOf([8, 10]), 25.3);
    fill('blue').solid().poly('M -1.5 10 Q -1 14 -4 15.5 C -8 24 7 24.5 4.4 17 Q 1.5 14 1.8 10').oval(0, 10, 2.7, 2.5);
    fill('gold').solid().poly([2, 9.3, 5.8, 10.8, 2, 11.8]); // beak
    fill('blue').solid().poly('M -2 15 Q -7 18 -11 21.5 Q -5 23 0 21'); // wing
    eye(0.3, 9.8, 0.6);
  },
});
