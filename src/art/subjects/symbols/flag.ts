import { BRIGHT, subject } from '../kit.js';

export const flag = subject({
  id: 'flag',
  title: 'Flag',
  setting: 'land',
  leastSide: 12,
  draw({ fill, cut, tint, vary, chance, oneOf }) {
    const ripple = vary(1, 2);
    fill(oneOf(BRIGHT)).solid()
      .poly([1, 2, 6, 2 - ripple, 13, 2 + ripple, 19, 1.5, 19, 11.5, 13, 12 + ripple, 6, 12 - ripple,
      1, 12]);
    fill('brown').solid().box(0, 0, 1.6, 21);
    if (chance(0.5)) cut('white').oval(9.6, 7, 2.3);
    else tint('white').box(7, 0, 13, 15);
  },
  detailed({ fill, at, oneOf, vary }) {
    const wave = vary(3, 4.4);
    // the pole leans, and the cloth waves
    fill('brown').solid().line(2, [1.6, 2, vary(2, 4), 26]).oval(1.6, 1.4, 1.7);
    fill(oneOf(['slate', 'red', 'blue'])).poly(`M 2 4 C 9 ${2 - wave} 16 ${4 + wave} 25 1.4 Q 23.6 10 25.6 20.4
      C 17 ${23 + wave} 10 ${20 - wave} 3 22.4`);
    // crossbones and skull
    const skull = at(13.4, 10);
    skull.cut('white').both().line(1.2, [-5.6, 5.6, 5.6, 9]);
    skull.pale('white').both().poly('M 0 -4.6 C 7.4 -4.6 7 3 3.4 3 L 3.4 5 L 0 5');
    skull.fill('black').both().oval(2, -0.2, 1);
  },
  sprites: {
    key: { u: 'brown', w: 'white', x: BRIGHT },
    blocks: [`
      uxxx1 uxx.. uxxxx
      uxxxx uxxxx uxWx1
      uxxx2 uxx1. uxxxx
      u.... u.... u....
      u3... u2... u2...
    `, `
      uxxx...
      uxxxxx1
      uxxxxxx
      uxxxxxx
      u...xx2
      u......
      u......
    `, `
      uxxx...... u.xxx....
      uxxxxx..xx uxxxxx..x
      uWWxxxxxxx uxxxxxxxx
      uxWWWxxxWx uxxxxxxxx
      uxxxWWWWxx uxxxxxxxx
      uxxxxxxxxx ux...xxx.
      u...xxxxx. u........
      u......... u........
      u......... u........
      u......... u........
    `, `
      uu............. .u.............
      uu.xxxx........ uuu............
      uuxxxxxxx....xx .uxxxxx........
      uuxxxxxxxxxxxxx .uWWWWxxx...xxx
      uuxWWWWxxxxxxxx .uWWWWWWxxxxxWx
      uuWWWWWWWxxxxWx .uxxxxWWWWWWWWx
      uuxxxxxWWWWWWWx .uxxxxxxWWWWWxx
      uuxxxxxxxWWWWxx .uWWWWxxxxxxxxx
      uuxxxxxxxxxxxxx .uWWWWWWxxxxxWx
      uux....xxxxxxxx .uxxxxxWWWWWWWx
      uu.......xxxx.. .u....xxxWWWxxx
      uu............. .u......xxxxx..
      uu............. .u.............
      uu............. .u.............
      uu............. uuu............
    `],
  },
});
