import { subject } from '../kit.js';

export const microscope = subject({
  id: 'microscope',
  title: 'Microscope',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  draw({ fill, cut, oneOf }) {
    const body = oneOf(['navy', 'teal', 'slate']);
    fill(body).solid().box(0, 13, 13, 15).line(2, 'M 6 4 C 13 4 13 12 7 13');
    fill('grey').solid().box(2.6, 2, 6.6, 7).box(3.6, 0, 5.6, 9).box(2.6, 0, 6.6, 1);
    fill('black').box(0, 10, 10, 11);
    cut('white').box(3.6, 3, 4.6, 6);
  },
  detailed({ fill, pale, at, oneOf, vary }) {
    const body = oneOf(['navy', 'teal', 'slate']);
    // arm, foot and stage
    fill(body).solid().line(vary(2.4, 3.2), 'M 12 7 C 22 8 22.6 19 13 22');
    fill(body).poly('M 1 25 Q 1 21.4 5 21.2 L 17 21.2 Q 21 21.4 21 25');
    fill('black').line(1.6, [vary(1, 3), 17.4, 18, 17.4]);
    // eyepiece, tube and lens
    const tube = at(9.6, 7, { turns: oneOf([0, 0.074, 0.074]) });
    tube.fill('black').both().box(0, -7, 1.5, 7.6).box(0, -8, 2.6, -6.4);
    tube.pale('silver').both().box(0, -4.4, 3, 4.6);
    // focusing knob
    fill('black').oval(18.6, 11.6, 3);
    pale('gold').oval(18.6, 11.6, 1.6);
  },
  sprites: {
    key: { g: 'grey', k: 'black', n: 'navy', w: 'white' },
    blocks: [`
      ....gggg.......
      .....gg........
      ....gggg.......
      ....gWggnnn....
      ....gWggnnnn...
      ....gWgg..nnn..
      ....gggg...nn..
      .....gg....nnn.
      .....gg....nnn.
      ...........nnn.
      .kkkkkkkkknnn..
      ........nnnnn..
      .......nnnn....
      ..nnnnnnnnnnn..
      .nnnnnnnnnnnnn.
    `],
  },
});
