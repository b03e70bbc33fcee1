import { subject } from '../kit.js';

export const crocodile = subject({
  id: 'crocodile',
  title: 'Crocodile',
  setting: 'land',
  leastSide: 18,
  draw({ fill, tint, eye, vary, oneOf }) {
    const skin = oneOf(['green', 'pine']);
    const gape = vary(0, 1.5);
    fill(skin).poly([0, 6, 5, 5, 9, 5, 20, gape + 1.5, 20, gape + 4.5, 7, 10, 7, 12, 20, 12.6, 20, 15.3, 7, 16.6,
      0, 17]);
    fill(skin).oval(6, 4.4, 2.6).oval(18.8, gape + 1.3, 1.3).poly([-0.3, 6.5, 0.6, 3.3, 2.6, 6]).box(1, 16, 4, 20)
      .box(1, 18.7, 6.5, 20);
    for (const x of [12, 15.3, 18.6]) fill('white').box(x - 0.5, 11, x + 0.5, 12.6);
    for (const x of [13.6, 17]) fill('white').box(x - 0.5, gape + 5, x + 0.5, gape + 14.4 - x * 0.42);
    tint('lime').box(0, 14.6, 20, 17);
    eye(6.2, 4.6, 0.8);
  },
  detailed({ fill, eye, oneOf }) {
    // Head and shoulders, with the jaws open
    const skin = oneOf(['green', 'lime']);
    const gape = oneOf([0, 1.5]);
    fill('pine').solid().poly('M 4 7 L 0 6 L 1.5 10 L -2 10.5 L 0.5 14 L -2.5 16 L 1 18'); // crest
    for (const x of [14.5, 18.5, 22.5]) {
      const gum = 12.5 - (x - 10) * (0.25 + gape / 15);
      fill('silver').solid().poly([x - 1.6, gum - 1, x + 1.6, gum - 1.6, x + 0.3, gum + 3]);
      fill('silver').solid().poly([x - 3.4, 19, x - 0.4, 19, x - 1.9, 15]);
    }
    fill(skin).oval(7.5, 5, 4).oval(22.5, 4.5 - gape, 2.2).poly(`M 0 25 C -1 14 1 8 6 6 L 12 7 L 24 ${3.5 - gape}
      Q 26.5 6 24.5 ${9 - gape} L 10 12.5 Q 7 15 10 18 L 24 18 Q 25 22.5 20 22.5 L 12 23 L 11 25`);
    eye(7.6, 5.2, 1.2);
  },
});
