import { subject } from '../kit.js';

export const robot = subject({
  id: 'robot',
  title: 'Robot',
  setting: 'plain',
  leastSide: 10,
  style: 'creature',
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const robot = at(7.5, 0);
    robot.fill('red').solid().box(-0.5, 0, 0.5, 2);
    robot.fill(oneOf(['grey', 'teal', 'blue'])).solid().both().box(0, 1, 3.5, 7).box(0, 7, 1.5, 8).box(0, 8, 3.5, 13)
      .box(1.5, 13, 3.5, 15).box(1.5, 14, 4.5, 15).box(3, 8, 6.5, 9);
    for (const x of [1, 13]) fill('slate').solid().box(x, 8, x + 1, oneOf([5, 12]));
    robot.cut('yellow').both().box(1.5, 2, 2.5, 4).box(0, 5, 1.5, 6).box(0, 9, 1.5, 11);
  },
  detailed({ fill, at, oneOf }) {
    const steel = oneOf(['grey', 'teal', 'blue']);
    const robot = at(11.5, 0);
    // aerial, ears and head
    robot.fill('red').solid().both().box(0, 0, 1.5, 2).box(0, 2, 0.5, 4).box(6, 6, 8, 10);
    robot.pale('silver').both().poly([0, 3, 5.5, 3, 6.5, 4, 6.5, 12, 5.5, 13, 0, 13]);
    robot.fill('black').both().box(1.5, 5, 3.5, 8).line(1, [0, 10.5, 2, 10.5, 3, 9.5]);
    // one arm waves and one hangs, each with a claw
    fill('slate').solid().line(2, 'M 16 16 Q 22 17 22.5 11').line(1.1, [20.5, 7.5, 20.5, 10, 24.5, 10, 24.5, 7.5])
      .line(2, 'M 7 16 Q 3 15 2.5 19').line(1.1, [0.5, 22.5, 0.5, 20, 4.5, 20, 4.5, 22.5]);
    // legs and body
    robot.fill('slate').solid().both().box(0, 13, 1.5, 15).box(1.5, 21, 3.5, 25).box(1.5, 24, 5.5, 26);
    robot.fill(steel).both().box(0, 14, 4.5, 22);
    robot.cut('red').oval(0, 18, 1.5);
  },
});
