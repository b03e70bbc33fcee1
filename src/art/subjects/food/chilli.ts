import { subject } from '../kit.js';

export const chilli = subject({
  id: 'chilli',
  title: 'Chilli pepper',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, pale, cut }) {
    fill('green').solid().line(1.8, 'M 15 4 Q 14.6 0 18.6 0');
    fill('red').solid().poly('M 11 6 L 19 6 C 21 18 8 23 0 16 C 7 17 11 13 11 6');
    pale('lime', 'green').poly('M 10.4 7.4 C 10 2 20 2 19.6 7.4');
    cut('orange').line(1.1, 'M 16.4 9.4 Q 16.4 13 13.4 15.4');
  },
  sprites: {
    key: { g: 'green', l: 'lime', r: 'red', w: 'white' },
    blocks: [`
      ...........ggg.
      ..........gg...
      ..........gg...
      ........gggggg.
      .......gggggggg
      .......gLLggLLg
      .......rrrrrrrr
      .......rrrrrWrr
      .......rrrrrWrr
      ......rrrrrrWrr
      r....rrrrrrWWr.
      rr.rrrrrrrWWrr.
      rrrrrrrrrrrrr..
      .rrrrrrrrrrr...
      ...rrrrrr......
    `],
  },
});
