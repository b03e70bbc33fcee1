import { subject } from '../kit.js';

export const robot = subject({
  id: 'robot',
  title: 'Robot',
  setting: 'plain',
  leastSide: 10,
  dealtFrom: 15,
  style: 'creature',
  draw({ at, oneOf }) {
    const robot = at(7.5, 0);
    robot.fill('red').solid().box(-0.5, 0, 0.5, 2);
    robot.fill(oneOf(['grey', 'teal', 'blue'])).solid().both().box(0, 1, 4.5, 7).box(4, 3, 5.5, 5).box(0, 7, 1.5, 8)
      .box(0, 8, 3.5, 13).box(0.5, 13, 2.5, 15).box(0.5, 14, 3.5, 15).box(3, 8, 6.5, 9).box(4.5, 8, 6.5, 12);
    robot.cut('yellow').both().box(1.5, 2, 3.5, 4).box(0, 5, 1.5, 6).box(0, 9, 1.5, 11);
  },
  detailed({ fill, at, vary, oneOf }) {
    const steel = oneOf(['grey', 'teal', 'blue']);
    const robot = at(11.5, 0);
    // aerial, ears and head
    robot.fill('red').solid().both().box(0, 0, 1.5, 2).box(0, 2, 0.5, 4).box(6, 6, 8, 10);
    robot.pale('silver').both().poly([0, 3, 5.5, 3, 6.5, 4, 6.5, 12, 5.5, 13, 0, 13]);
    robot.fill(steel).solid().both().box(0, 2.6, 6.5, vary(4, 5));
    robot.fill('black').both().box(1.5, 6, 3.5, 8.4).line(1, [0, 10.5, 2, 10.5, 3, 9.5]);
    // one arm waves and one hangs, each with a claw
    fill('slate').solid().line(2, 'M 16 16 Q 22 17 22.5 11').line(1.1, [20.5, 7.5, 20.5, 10, 24.5, 10, 24.5, 7.5])
      .line(2, 'M 7 16 Q 3 15 2.5 19').line(1.1, [0.5, 22.5, 0.5, 20, 4.5, 20, 4.5, 22.5]);
    // legs and body
    robot.fill('slate').solid().both().box(0, 13, 1.5, 15).box(1.5, 21, 3.5, 25).box(1.5, 24, 5.5, 26);
    robot.fill(steel).both().box(0, 14, vary(4.5, 5.5), 22);
    robot.cut('red').oval(0, 18, 1.5);
  },
  sprites: {
    key: { a: 'slate', e: ['grey', 'teal', 'blue'], r: 'red', w: 'white', y: 'yellow' },
    blocks: [`
      ....rr....
      .eeeeeeee.
      .eYYeeYYe.
      .eeeeeeee.
      .eeWWWWee.
      .eeeeeeee.
      ....aa....
      aaeeeeeeaa
      a.eeRRee.a
      a.eeeeee.a
    `, `
      .......r.......  .......r.......
      ...eeeeeeeee...  ...eeeeeeeee...
      ...eWWWWWWWe...  ..eeYYeeeYYee..
      ..aeWaWWWaWea..  ..eeYYeeeYYee..
      ..aeWWWWWWWea..  ...eeeeeeeee...
      ...eWWaaaWWe...  ...eeWWWWWee.a.
      ...eWWWWWWWe...  ...eeeeeeeee.a.
      ...eeeeeeeee...  ......aaa....a.
      ......aaa......  .aaaeeeeeeeaaa.
      .aaaeeeeeeeaaa.  .a..eeRRRee....
      .a..eYeYeYe..a.  .a..eeRRRee....
      aaa.eeeeeee.aaa  aaa.eeeeeee....
      a.a.eeeeeee.a.a  a.a..aa.aa.....
      .....aa.aa.....  .....aa.aa.....
      ....aaa.aaa....  ....aaa.aaa....
    `],
  },
});
