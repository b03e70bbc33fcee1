import { subject } from '../kit.js';

export const playingCard = subject({
  id: 'playing-card',
  title: 'Playing card',
  setting: 'plain',
  leastSide: 17,
  draw({ fill, pale, chance }) {
    pale('white', 'slate').both().poly([0, 0, 7, 0, 8, 1, 8, 19, 7, 20, 0, 20]);
    const suit = fill('red').solid().both();
    if (chance(0.5)) suit.poly([0, 4.5, 4.6, 10, 0, 15.5]);
    else suit.poly('M 0 8 C 2 4 8 7 3 12 L 0 15');
    fill('red').solid().box(-6, 2, -4, 4).box(4, 16, 6, 18);
  },
  sprites: {
    key: { a: 'slate', k: 'black', r: 'red', w: 'white' },
    blocks: [`
      ..aaaaaaaaaaa.. ..aaaaaaaaaaa..
      .aaWWWWWWWWWaa. .aaWWWWWWWWWaa.
      .aWrWWWWWWWWWa. .aWkWWWWWWWWWa.
      .aWrWWWWWWWWWa. .aWkWWWkWWWWWa.
      .aWWWrrWrrWWWa. .aWWWWkkkWWWWa.
      .aWWrrrrrrrWWa. .aWWWkkkkkWWWa.
      .aWWrrrrrrrWWa. .aWWkkkkkkkWWa.
      .aWWrrrrrrrWWa. .aWWkkkkkkkWWa.
      .aWWWrrrrrWWWa. .aWWkkWkWkkWWa.
      .aWWWWrrrWWWWa. .aWWWWWkWWWWWa.
      .aWWWWWrWWWWWa. .aWWWWkkkWWWWa.
      .aWWWWWWWWWrWa. .aWWWWWWWWWkWa.
      .aWWWWWWWWWrWa. .aWWWWWWWWWkWa.
      .aaWWWWWWWWWaa. .aaWWWWWWWWWaa.
      ..aaaaaaaaaaa.. ..aaaaaaaaaaa..
    `],
  },
});
