import { subject } from '../kit.js';

export const lizard = subject({
  id: 'lizard',
  title: 'Lizard',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 13,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const skin = fill(oneOf(['green', 'teal', 'orange'])).solid().box(5, 3, 8, 12).oval(6.5, 2, 2.5, 2)
      .oval(6.5, 8, 2.5, 3);
    skin.box(1, 5, 12, 6).box(1, 3, 2, 6).box(11, 3, 12, 6).box(0, 2, 2, 4).box(11, 2, 13, 4); // forelegs
    skin.box(1, 9, 12, 10).box(1, 9, 2, 12).box(11, 9, 12, 11).box(0, 11, 2, 13).box(11, 10, 13, 12); // hind legs
    skin.line(2, `M 7 11 Q 7 14 10 14 L ${oneOf([12, 14])} 14.4`, 1);
    at(6.5, 0).cut('black').both().box(0.5, 1, 1.5, 2);
  },
  sprites: {
    key: { g: 'green', k: 'black' },
    blocks: [`
      ...gg.....
      ...gg..1..
      g..gg..g..
      gggggggg..
      ...gg.....
      ...gg.....
      gggggggg..
      g..gg..g.2
      ....g....g
      ....gggggg
    `, `
      ......ggg......
      .....ggggg.....
      .g...gKgKg...g.
      ggg..ggggg..ggg
      .gg...ggg...gg.
      ..ggggggggggg..
      .....ggggg.....
      .....ggggg.....
      ..ggggggggggg..
      .gg...ggg...gg.
      ggg...ggg...ggg
      .g....gg.....g.
      ......gg...g...
      ......ggg.gg...
      .......gggg....
    `],
  },
});
