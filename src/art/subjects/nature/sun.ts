import { polar, spaced, subject } from '../kit.js';

export const sun = subject({
  id: 'sun',
  title: 'Sun',
  setting: 'plain',
  leastSide: 14,
  style: 'ornament',
  themes: ['space'],
  draw({ fill, cut, eye, vary, oneOf }) {
    const disc = vary(4.8, 5.6);
    const width = oneOf([1.2, 1.7]);
    for (const turn of spaced(5, 0, 0.5)) {
      fill('orange').both().line(width, [...polar(0, 0, disc + 2.6, turn), ...polar(0, 0, 10.6, turn)]);
    }
    fill('gold').both().oval(0, 0, disc);
    eye(2, -1.4, 0.6).both();
    cut('red').from(19).both().line(0.8, [0, 2.6, 1.4, 2.6, 2.2, 1.6]);
  },
  sprites: {
    key: { d: 'gold', o: 'orange' },
    blocks: [`
      o..o..o
      ..ddd..
      .ddddd.
      odddddo
      .ddddd.
      ..ddd..
      o..o..1
    `, `
      o...oo...o
      .o..11..o.
      ...dddd...
      ..dddddd..
      o.dddddd.o
      o.dddddd.o
      ..dddddd..
      ...dddd...
      .o..11..o.
      o...oo...2
    `],
  },
});
