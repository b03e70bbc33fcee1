import { arc, subject } from '../kit.js';

export const birdcage = subject({
  id: 'birdcage',
  title: 'Birdcage',
  setting: 'plain',
  leastSide: 18,
  draw({ fill, vary, oneOf }) {
    const wire = oneOf(['gold', 'slate']);
    fill(wire).both().ring(1.1, 0, -1, 1.6).line(1.3, [...arc(0, 8, 8, 7, 0, 0.25), 8, 19]).box(0, 18.4, 9.4, 20.6);
    fill(wire).both().line(1.1, [...arc(0, 8, 3.6, 7, 0, 0.25)]).line(1.1, [0, 7.6, 8, 7.6]).line(1.1, [0, 15, 0, 19]);
    fill(oneOf(['red', 'blue', 'green'])).oval(0, 13.6, 3, 2.1).oval(2.4, 11.4, 1.8)
      .line(1.3, [-2, 13.6, -5, vary(11, 13)]);
    fill('orange').line(1, [3, 11.4, 5.2, 11.6]);
  },
  detailed({ fill, eye, oneOf, vary }) {
    const wire = oneOf(['gold', 'slate']);
    const feathers = oneOf(['red', 'blue', 'green']);
    const belly = vary(11.4, 13);
    // ring, roof and wall
    fill(wire).solid().both().ring(1.1, 0, 1.6, 1.6).line(1.2, `M 0 4 C ${belly} 4 ${belly} 16 7.4 22`);
    fill(wire).solid().both().line(1.1, [0, 8, 7.6, 8]).line(1.1, [0, 4, 0, 8]).line(1.1, [2.6, 4.6, 4, 8]);
    fill(oneOf(['tan', 'brown'])).both().poly([0, 21, 8.4, 21, 6.6, 25, 0, 25]);
    // the bird
    fill('orange').solid().poly([4.5, 11.4, 8, 12.8, 4.5, 14]).line(1.1, [0, 18, 0, 21]);
    fill(feathers).solid().oval(2.6, 12.8, 2.9).poly(`M 4.6 13 C 6 20 -4 21 -7.4 ${vary(12, 14)} L -2 14.4 L 1 13`);
    eye(3, 12.4, 0.6);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', o: 'orange', w: 'white' },
    blocks: [`
      .....ddddd.....
      .....d...d.....
      ....ddddddd....
      ..ddd.....ddd..
      .dd.........dd.
      .d.....bbb...d.
      dd....bbWbo..dd
      d.....bbbboo..d
      d.bb.bbbbb....d
      d..bbbbbbb....d
      d...bbbbb.....d
      d.....o.......d
      ddddddddddddddd
      d..d..d.d..d..d
      ddddddddddddddd
    `],
  },
});
