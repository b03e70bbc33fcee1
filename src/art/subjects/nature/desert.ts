import { subject } from '../kit.js';

export const desert = subject({
  id: 'desert',
  title: 'Desert',
  setting: 'land',
  leastSide: 15,
  weight: 0.5,
  draw({ fill, frame }) {
    frame(0, 0, 15, 15);
    fill('gold').oval(12.5, 2.5, 2.5);
    fill('sand').poly('M 0 15 L 0 13 Q 5 14.5 8 13 Q 12 10 15 12 L 15 15');
    fill('green').solid().line(2, [5, 2, 5, 14]).line(2, [1, 4, 1, 8, 5, 8]).line(2, [9, 7, 9, 10, 5, 10]);
  },
  detailedFrom: 20,
  detailed({ fill, pale, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    fill('gold').solid().oval(21, oneOf([4, 5, 6]), oneOf([3.5, 4])); // sun
    // dunes
    fill('sand').solid().poly(`M ${vary(0, 3)} 25 Q 7 20 13 23 Q 19 ${vary(14, 19)} 25 21 L 25 22.5 Q 20 25.5 14 25`);
    // saguaro
    const [left, right] = [oneOf([11, 12, 13]), oneOf([7, 8, 9])];
    fill('green').solid().line(2.6, `M 1.5 ${left - 5} L 1.5 ${left} Q 1.5 ${left + 3} 6 ${left + 3}`)
      .line(2.6, `M 14.5 ${right - 3} L 14.5 ${right + 1} Q 14.5 ${right + 4} 10 ${right + 4}`);
    pale('lime', 'green').poly('M 5 23.5 L 5 4 C 5 -1.2 11 -1.2 11 4 L 11 23.5');
  },
  sprites: {
    key: { d: 'gold', g: 'green', h: 'sand' },
    blocks: [`
      ....g......ddd.
      ...ggg....ddddd
      ...ggg....ddddd
      ...ggg....ddddd
      gg.ggg.....ddd.
      gg.ggg.gg......
      gg.ggg.gg......
      gg.ggg.gg......
      gggggg.gg......
      .gggggggg......
      ...ggggg.......
      ...ggg....hhh..
      ...ggg..hhhHhhh
      .hhhhhhhhHHHHHh
      hhHHHHHhhhhhhhh
    `],
  },
});
