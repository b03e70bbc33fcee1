import { arc, BRIGHT, subject } from '../kit.js';

export const bathtub = subject({
  id: 'bathtub',
  title: 'Bathtub',
  setting: 'plain',
  leastSide: 16,
  dealtFrom: 15,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    fill('grey').solid().line(1, [1.5, 8, 1.5, 0.5, 5.5, 0.5, 5.5, 2]).poly([4.4, 2, 6.6, 2, 8.4, 4.2, 2.8, 4.2]);
    fill('gold').solid().line(1.6, [4, 12.6, 3, 14.2]).line(1.6, [11, 12.6, 12, 14.2]);
    const enamel = oneOf(['teal', 'blue', 'pink']);
    fill(enamel).poly('M 1 7 L 14 7 Q 14 13 10 13 L 5 13 Q 1 13 1 7');
    fill(enamel).solid().box(0, 7, 15, 8);
  },
  detailed({ fill, pale, at, oneOf, vary }) {
    const enamel = oneOf(['azure', 'pink', 'white', 'teal']);
    // shower
    fill('slate').solid().line(1.2, 'M 2.6 14 L 2.6 4 C 2.6 -0.6 8.6 -0.6 8.6 3')
      .poly(arc(8.6, 5.6, 3.4, 3, -0.25, 0.25));
    // foam
    pale('white', 'azure').from(24).oval(7, 14, 3.2, 3.8);
    const duck = at(vary(15.6, 17), 12);
    duck.fill('orange').solid().poly([3, -6, 7.6, -5.2, 3, -3.2]);
    duck.fill('gold').solid().oval(1.4, -5.2, 3).poly('M -5.4 -3 L -2 -1 L 2 -3 C 6 0 4 3 0 3 Q -5 3 -5.4 -3');
    duck.eye(1.8, -5.6, 0.6);
    // feet, and the tub with its swept rim
    fill('gold').solid().line(2, [7, 22, 5.2, 24.4]).line(2, [18, 22, 19.8, 24.4]);
    const rim = `M 0.8 13 Q 10 ${vary(16, 17.4)} 24.4 14`;
    pale(enamel).poly(`${rim} C 22.6 17 24 23.4 16 23.4 L 9 23.4 C 2 23.4 3 17 0.8 13`);
    fill('navy').solid().line(oneOf([1.2, 2]), rim);
  },
  sprites: {
    key: { b: 'blue', d: 'gold', g: 'grey', w: 'white', x: BRIGHT },
    blocks: [`
      .ggg......
      .g.g......
      .gggg.....
      .g........
      .g........
      xxxxxxxxxx
      .xWWWWWWx.
      .xxWWWWxx.
      ..xxxxxx..
      .dd....dd.
    `, `
      .ggggg.........  ..gggg.........
      .g...g.........  .gg..gg........
      .g..ggg........  .g...gg........
      .g.ggggg.......  .g..gggg.......
      .g.........bbb.  .g.gggggg......
      .g......bbbbWb.  .g.............
      .g......bWWWWb.  .g.............
      xxxxxxxxxxxxxxx  xxxxxxxxxxxxxxx
      xWWWWWWWWWWWWWx  xxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxx  .xWWWWWWWWWWWx.
      .xxxxxxxxxxxxx.  .xWWWWWWWWWWWx.
      .xxxxxxxxxxxxx.  .xxWWWWWWWWWxx.
      ..xxxxxxxxxxx..  ..xxxxxxxxxxx..
      ...dd.....dd...  ...dd.....dd...
      ..ddd.....ddd..  ..dd.......dd..
    `],
  },
});
