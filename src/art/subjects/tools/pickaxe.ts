import { subject } from '../kit.js';

export const pickaxe = subject({
  id: 'pickaxe',
  title: 'Pickaxe',
  setting: 'plain',
  leastSide: 13,
  dealtFrom: 13,
  draw(pen) {
    const { fill, vary, oneOf } = pen.at(0, 0, { turns: 0.125 });
    const droop = vary(6, 8);
    fill(oneOf(['tan', 'brown', 'red'])).both().box(0, -1, 1.3, 20);
    fill('slate').both().curve(3.6, [0, 2, 5.5, 2.2, vary(9.5, 10.5), droop], 1);
  },
  sprites: {
    key: { g: ['slate', 'grey'], s: 'slate', t: 'tan', w: ['tan', 'brown'] },
    blocks: [`
      ..ggggg.1.
      .gggggggw.
      gg...gggg.
      .....wwggg
      ....www.gg
      ...www..gg
      ..www...gg
      .www....gg
      www....gg.
      ww.....g..
    `, `
      ..sssssss......
      ssssssssss.tt..
      .....sssssstt..
      ........ssss...
      .......ttssss..
      ......ttttssss.
      .....tttt..sss.
      ....tttt...sss.
      ...tttt.....ss.
      ..tttt......ss.
      .tttt.......ss.
      tttt........ss.
      ttt..........s.
      tt...........s.
      ...............
    `],
  },
});
