import { arc, subject } from '../kit.js';

export const potion = subject({
  id: 'potion',
  title: 'Potion',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  themes: ['halloween'],
  draw({ fill, cut, oneOf }) {
    fill(oneOf(['purple', 'green', 'red'])).solid().oval(0, 13.6, 7.6, 7).box(-2.8, 3, 2.8, 8).box(-4, 2.6, 4, 4);
    cut('sky').poly(arc(0, 12.4, 5.8, 4.2, -0.25, 0.25)).box(-1.4, 4.4, 1.4, 9).oval(-2.4, 15, 1.1).oval(2, 17, 1.1);
    fill('tan').box(-2, -0.4, 2, 2.6);
  },
  detailed({ fill, cut, at, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const brew = oneOf(['purple', 'green', 'red']);
    const flask = at(12.5, 0);
    flask.fill('tan').solid().both().poly([0, 0, 3, 0, 2.4, 4, 0, 4]);
    flask.pale('sky', 'slate').oval(0, 16.5, oneOf([8.5, 9.5]), 8.5).box(-3.5, 4, 3.5, 10);
    flask.fill('slate').solid().box(-4.5, 3, 4.5, 5);
    // The brew sloshes, with bubbles in it and over it
    fill(brew).solid().poly(`M 5.6 ${oneOf([14, 15])} Q 9 13 12.5 16 Q 16 19 19.6 16 C 19 25 5 26 5.6 15`);
    cut('white').oval(9, 18, 1).oval(13, 21, oneOf([0.6, 1]));
    fill(brew).solid().oval(15, 13, 1).oval(12.5, oneOf([8.5, 9.5]), 0.6);
  },
  sprites: {
    key: { t: 'tan', v: 'purple', z: 'sky' },
    blocks: [`
      ...tttt...  ..ttttt..  ...tttt...
      ...vZZv...  ...vZv...  ...vvvv...
      ...vZZv...  ...vZv...  ...vZZv...
      ...vZZv...  ...vZv...  ...vZZv...
      ..vvZZvv..  ..vvZvv..  .vvZZZZvv.
      ..vZZZZv..  ..vZZZv..  .vZZZZZZv.
      .vvvvvvvv.  .vvvvvvv.  .vvvvvvvv.
      .vvvZvvvv.  .vvZvvvv.  .vvZvvvvv.
      vvvvvvZvvv  vvvvvZvvv  .vvvvvvvv.
      .vvvvvvvv.  vvvvvvvvv  ..vvvvvv..
    `],
  },
});
