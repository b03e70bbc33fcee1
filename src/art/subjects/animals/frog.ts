import { subject } from '../kit.js';
import { roundEye } from './sea-parts.js';

export const frog = subject({
  id: 'frog',
  title: 'Frog',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, eye, cut, erase, tint, vary, oneOf }) {
    const skin = oneOf(['green', 'lime', 'teal']);
    const knee = vary(11, 13);
    fill(skin).both().oval(0, 7, 7, 3.8).oval(3.9, 3, 2.8).oval(0, 13.5, 4.6, 5);
    fill(skin).both().line(2.6, [4, 16, 8.5, knee + 1, 7.3, 18]).box(6, 18.6, 10.5, 20).box(2, 16, 3.8, 20);
    erase().both().line(0.8, [5, 16.5, 5, 20]);
    tint('yellow').both().oval(0, 14.5, 2.6, 3);
    cut('red').both().curve(0.8, [0, 8.8, 3, 8.8, 4.5, 7.3]);
    eye(3.9, 3.1, 1.15).both();
  },
  detailed({ fill, part, cut, at, chance, oneOf }) {
    const skin = oneOf(['green', 'lime']);
    if (chance(0.5)) {
      // From the side, about to leap
      fill(skin).poly('M 1 21 C 2 12 9 8 13 6 L 21 6 Q 26 8 24.5 11 Q 22 15 19 16 Q 16 23 6 23');
      part('pine').solid().poly('M 3 23 C -3 19 2 12 8 14.5 C 12 17 11 21 9 22.5 L 14 23.5 L 14 25 L 3 25');
      part('pine').solid().line(2, 'M 16 17 L 18 24 L 22.5 24');
      cut('pine').line(1, 'M 14.5 10.5 Q 18 13 24 10');
      roundEye(at(0, 0), 16, 4.5, 0.4);
      return;
    }
    // From the front, waving
    fill('pine').solid().both().leaf(5, 24, 12, 14.5, 5).box(6, 23.4, 12.5, 25);
    fill(skin).oval(0, 18, 6.4, 6.6);
    part(skin).both().oval(0, 9.8, 9.6, 5.6);
    for (const x of [-5, 5]) roundEye(at(0, 0), x, 3.5, 0.3);
    cut('brick').both().line(1, 'M 0 12 Q 4 12 6 9.5');
  },
  sprites: {
    key: { g: 'green', r: 'red', w: 'white' },
    blocks: [`
      .ggg..ggg.
      .gWg..gWg.
      .gggggggg.
      gggggggggg
      gRggggggRg
      .gRRRRRRg.
      1.gggggg.1
      gg.gggg.gg
      .gggggggg.
      ggg2..2ggg
    `],
  },
});
