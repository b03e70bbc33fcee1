import { subject } from '../kit.js';

export const crocodile = subject({
  id: 'crocodile',
  title: 'Crocodile',
  setting: 'land',
  leastSide: 18,
  dealtFrom: 25,
  draw({ fill, tint, eye, vary, oneOf }) {
    const skin = oneOf(['green', 'pine']);
    const gape = vary(0, 1.5);
    fill(skin).solid()
      .poly([0, 6, 5, 5, 9, 5, 20, gape + 1.5, 20, gape + 4.5, 7, 10, 7, 12, 20, 12.6, 20, 15.3, 7, 16.6,
      0, 17]);
    fill(skin).solid().oval(6, 4.4, 2.6).oval(18.8, gape + 1.3, 1.3).poly([-0.3, 6.5, 0.6, 3.3, 2.6, 6])
      .box(1, 16, 4, 20)
      .box(1, 18.7, 6.5, 20);
    for (const x of [12, 15.3, 18.6]) fill('white').solid().box(x - 0.5, 11, x + 0.5, 12.6);
    for (const x of [13.6, 17]) fill('white').solid().box(x - 0.5, gape + 5, x + 0.5, gape + 14.4 - x * 0.42);
    tint('lime').box(0, 14.6, 20, 17);
    eye(6.2, 4.6, 0.8);
  },
  detailed({ fill, eye, oneOf }) {
    // Its head rises from the river, with the jaws open.
    const skin = oneOf(['green', 'lime']);
    const gape = oneOf([0, 1]);
    fill('pine').solid().poly('M 4 7 L 0 6 L 1.5 10 L -2 10.5 L 0.5 14 L -2.5 16 L 1 18'); // crest
    for (const x of [14.5, 18.7, 23]) {
      const gum = 12 - (x - 10) * (0.22 + gape / 15);
      fill('silver').solid().poly([x - 2, gum - 1, x + 2, gum - 1.6, x + 0.3, gum + 3.2]);
      fill('silver').solid().poly([x - 4, 18, x, 18, x - 2, 14.3]);
    }
    fill(skin).oval(7.5, 4.5, 4).oval(22.5, 4 - gape, 2.2).poly(`M 0 24 C -1 14 1 8 6 6 L 12 6 L 24 ${3 - gape}
      Q 26.5 6 24.5 ${9 - gape} L 10 12 Q 7 14.5 10 17.3 L 24 17.3 Q 25 22 20 22 L 12 22 L 11 24`);
    fill('blue').solid().line(2, `M -1.5 24.3 L ${oneOf([14, 17, 20])} 24.3`);
    eye(7.6, 4.8, 1.1);
  },
});
