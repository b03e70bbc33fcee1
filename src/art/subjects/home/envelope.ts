import { BRIGHT, subject } from '../kit.js';

export const envelope = subject({
  id: 'envelope',
  title: 'Envelope',
  setting: 'plain',
  leastSide: 18,
  dealtFrom: 15,
  draw({ fill, pale, vary, oneOf, chance }) {
    const paper = oneOf(BRIGHT);
    const flap = vary(6, 10);
    const foot = vary(12.5, 16);
    pale('white', paper).both().box(0, 0, 10, foot);
    if (chance(0.4)) fill(paper).both().poly([0, 0, 10, 0, 0, flap]);
    else fill(paper).both().line(1.6, [9, 1, 0, flap]);
    if (chance(0.5)) fill(paper).both().line(1.3, [9, foot - 1, 3.6, flap * 0.7]);
    fill('red').from(20).both().oval(0, flap, 1.6);
  },
  sprites: {
    key: { g: 'grey', r: 'red', s: 'slate', w: 'white', x: BRIGHT },
    blocks: [`
      xxxxxxxxxx
      xxWWWWWWxx
      xxxWWWWxxx
      xWxxWWxxWx
      xWWxxxxWWx
      xWWWWWWWWx
      xWWWWWWWWx
      xxxxxxxxxx
    `, `
      ...............  ...............
      ...............  ......xxx......
      xxxxxxxxxxxxxxx  ....xxxxxxx....
      xxWWWWWWWWWWWxx  ..xxxxxxxxxxx..
      xxxWWWWWWWWWxxx  xxxxxxxxxxxxxxx
      xWxxWWWWWWWxxWx  xgWWWWWWWWWWWgx
      xWWxxWWWWWxxWWx  xgWWsssssssWWgx
      xWWWxxWrWxxWWWx  xxWWWWWWWWWWWxx
      xWWWWxrrrxWWWWx  xxxxWWWWWWWxxxx
      xWWWWWrrrWWWWWx  xWWxxxWWWxxxWWx
      xWWWWWWWWWWWWWx  xWWWWxxxxxWWWWx
      xWWWWWWWWWWWWWx  xWWWWWWWWWWWWWx
      xxxxxxxxxxxxxxx  xWWWWWWWWWWWWWx
      ...............  xxxxxxxxxxxxxxx
      ...............  ...............
    `],
  },
});
