import { arc, polar, spaced, subject } from '../kit.js';
import { shank } from './bird-parts.js';

export const peacock = subject({
  id: 'peacock',
  title: 'Peacock',
  setting: 'land',
  leastSide: 18,
  draw({ fill, part, cut, oneOf }) {
    const fan = oneOf(['teal', 'green']);
    for (const turn of spaced(5, -0.24, 0.24)) {
      fill(fan).line(1.1, [0, 12, ...polar(0, 12, 8, turn)]).oval(...polar(0, 12, 8.6, turn), 2.4);
    }
    fill(fan).poly(arc(0, 12.6, 6.6, 7, -0.25, 0.25));
    for (const turn of spaced(5, -0.24, 0.24)) cut('yellow').oval(...polar(0, 12, 8.6, turn), 0.8);
    part('navy').oval(0, 15, 3, 2.8).line(1.6, [0, 9.5, 0, 13]).line(1.6, [0, 9.3, 2, 9.3]);
    fill('gold').line(1, [-1.3, 17, -1.3, 20.5]).line(1, [1.3, 17, 1.3, 20.5]);
  },
  detailed({ fill, pale, cut, eye, at, oneOf }) {
    const fan = oneOf(['green', 'teal', 'lime']);
    const turns = spaced(7, -0.28, 0.28);
    const tail = fill(fan).solid().oval(0, 12.5, 9.5, 8);
    for (const turn of turns) tail.oval(...polar(0, 12.5, 9.7, turn), 2.8);
    for (const turn of turns) cut('yellow').oval(...polar(0, 12.5, 9.7, turn), 1.1);
    for (const x of [-2, 2.5]) shank(at(0, 0), 'gold', x, 21, 25);
    pale('azure').oval(0, 18, 5, 4.4).box(-2.4, 10, 2, 16).oval(0.3, 9.6, 3.4, 3.2);
    cut('gold').poly([3, 8.8, 6.6, 10.2, 3, 11.2]); // beak
    eye(0.8, 9.4, 0.6);
  },
});
