import { subject } from '../kit.js';
import { smile } from './sea-parts.js';

export const frog = subject({
  id: 'frog',
  title: 'Frog',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  draw({ fill, cut, eye, frame, oneOf }) {
    const skin = oneOf(['green', 'lime', 'teal']);
    frame(-7.5, 0, 7.5, 15);
    fill('pine').solid().both().oval(0, 11, 3.5, 3).line(2, [6.5, 11, 4.5, 13]).box(2.5, 14, 7.5, 15);
    fill(skin).both().oval(0, 6, 7.5, 4).oval(4, 2.5, 2.5);
    cut('red').box(-3.5, 7, 3.5, 8).both().box(3.5, 6, 4.5, 8);
    eye(4, 2.5, 0.5).both();
  },
  detailed({ fill, pale, cut, eye, at, chance, oneOf }) {
    const skin = oneOf(['green', 'lime']);
    if (chance(0.5)) {
      // From the side, about to leap
      pale(skin).oval(15.5, 5.5, 4.4).poly('M 1 21 C 2 12 9 8 13 6 L 21 6 Q 26 8 24.5 11 Q 22 15 19 16 Q 16 23 6 23');
      fill('pine').solid().poly('M 3 23 C -3 19 2 12 8 14.5 C 12 17 11 21 9 22.5 L 14 23.5 L 14 25 L 3 25');
      fill('pine').solid().line(2, 'M 16 17 L 18 24 L 22.5 24');
      cut('pine').line(1, 'M 15.5 10.5 L 16.5 11.5 L 24 11.5');
      eye(15.8, 5.3, 1.2);
      return;
    }
    // From the front, on a lily pad
    fill('pine').solid().oval(oneOf([1.5, 2.5]), 24.3, 10.5, 1.3);
    fill('green').solid().both().poly('M 5 18 Q 9 14 11 16.5 Q 11.5 20 7 23.5 L 3 23');
    pale('yellow').oval(0, 18.5, 6, 5.5);
    fill('green').solid().both().box(1.5, 19, 3, 23.5);
    pale(skin).both().oval(0, 10, 10, 5.6).oval(5.2, 4, 4);
    eye(5.2, 4.3, 1.2).both();
    smile(at(0, 0), 10, 5.5);
  },
  sprites: {
    key: { g: 'green', k: 'black', l: 'lime', r: 'red', w: 'white' },
    blocks: [`
      .ggg..ggg.
      .gWg..gWg.
      .gggggggg.
      gggggggggg
      ggRggggRgg
      ggRRRRRRgg
      .gggggggg.
      ...gggg...
      .gggggggg.
      ggg1..1ggg
    `, `
      ..ggg.....ggg.. ........ggg....
      .ggWgg...ggWgg. .......ggggg...
      .gWWWgggggWWWg. .......ggWggg..
      .gWkWgggggWkWg. ......ggggggggg
      .ggggggggggggg. .....gggggggggg
      ggggggggggggggg ....ggggggRRRRR
      ggRgggggggggRgg ...gggggggggggg
      ggRRgggggggRRgg ..gggggggggggg.
      .ggRRRRRRRRRgg. .gggLLLgggggg..
      ..ggggggggggg.. ggggggLLgggg...
      gg..ggggggg..gg gggggggLgggg...
      ggg.ggLLLgg.ggg gggggggLg.gg...
      .gggggLLLggggg. .gggggg...gg...
      ..ggggggggggg.. ..gggg....gg...
      ggggg.....ggggg .gggggggg.gggg1
    `],
  },
});
