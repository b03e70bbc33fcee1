import { BRIGHT, subject } from '../kit.js';

export const sewingMachine = subject({
  id: 'sewing-machine',
  title: 'Sewing machine',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  dealtFrom: 13,
  draw({ fill, cut, vary, oneOf }) {
    const shell = oneOf(['black', 'teal', 'red']);
    fill('brown').solid().box(0, 16.4, 22, 19.4);
    fill('grey').solid().box(3, 10, 4.2, 14.8).box(3, 1.5, 4.2, 4).box(18, 6, 21, 7.6).box(20.2, 3, 22, 10.6);
    fill(shell).solid().box(1.4, 3.6, 6, 11.4).box(2, 4, 18, 8.4)
      .poly([12, 8, 18.8, 4, 18.8, 16.6, 13, 16.6, 13.8, 11]);
    fill(oneOf(['pink', 'gold'])).solid().box(vary(11.4, 12.4), 0.6, 15, 4);
    cut('gold').oval(16.2, 11.6, 1.2).box(7, 5.6, 13, 6.7);
  },
  detailed({ fill, part, cut, oneOf, vary }) {
    const shell = oneOf(['teal', 'red', 'azure', 'slate']);
    const reel = vary(13, 15);
    // needle, foot and hand wheel
    fill('slate').solid().line(1, [4, 1.5, 4, 17.5]).line(1, [2.5, 17.5, 5.5, 17.5]).box(20, 7.5, 24, 9.5);
    fill('black').oval(24, 8.5, 1.5, 5);
    // reel and thread
    fill('pink').box(reel - 2, 0, reel + 2, 5);
    fill('brown').solid().box(reel - 3, -0.4, reel + 3, 0.8);
    fill('pink').solid().line(1, [reel - 2, 2.5, 8, 1.5, 4, 1.5]);
    part(shell).poly(`M 1 6 Q 1 4 4 4 Q 7 4 8 5.4 L 16 5.4 Q 21.5 3.6 21.5 8 L 21.5 20 L 13.6 20
      C 16 14 15 11.4 11 11.4 Q 7.4 11.4 7 14 L 1 14`);
    cut('gold').oval(18, 15.5, 1.4).line(1, [6, 8.4, 16, 8.4]);
    // table
    part('tan').poly('M 2 19.6 L 23 19.6 Q 25 20 25 23.6 L 0 23.6 Q 0 20 2 19.6');
  },
  sprites: {
    key: { d: 'gold', g: 'grey', m: ['black', 'teal', 'red'], p: 'pink', w: 'brown', x: BRIGHT },
    blocks: [`
      ......p...
      mmmmmmmm.g
      mmmmmmmmgg
      mm...mmm.g
      mm...mmm..
      .g...mmm..
      .....mmm..
      wwwwwwwwww
      wwwwwwwwww
    `, `
      ........ppp....
      ..g.....ppp....
      .xxxxxxxxxxx.gg
      xxxxxxxxxxxxxgg
      xxxxDDDDDxxxxgg
      xxxxxxxxxxxxxgg
      xxxx....xxxxx.g
      xxx......xxxx..
      .g.......xDDx..
      .g.......xDDx..
      .gg......xxxx..
      ........xxxxxx.
      wwwwwwwwwwwwwww
      wwwwwwwwwwwwwww
      .ww.........ww.
    `],
  },
});
