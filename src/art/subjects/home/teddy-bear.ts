import { subject } from '../kit.js';

export const teddyBear = subject({
  id: 'teddy-bear',
  title: 'Teddy bear',
  setting: 'plain',
  leastSide: 13,
  detailedFrom: 20,
  dealtFrom: 13,
  style: 'creature',
  draw({ fill, cut, oneOf }) {
    const fur = oneOf(['brown', 'tan', 'gold']);
    fill(fur).solid().both().oval(0, 4.5, 4.5, 3.6).oval(4.4, 1.4, 1.5).oval(0, 11, 4, 3.5).box(2.5, 12, 6.5, 15);
    fill(fur).solid().both().line(2, [3, 9, 6.4, 9.6]);
    cut('sand').both().box(0, 5, 1.5, 7).box(0, 10, 1.5, 13).box(1.5, 3, 2.5, 4).box(4.5, 13, 5.5, 14);
    fill('black').both().box(0, 5, 0.5, 6);
  },
  detailed({ fill, pale, cut, at, oneOf }) {
    const fur = oneOf(['sand', 'tan', 'gold']);
    const paw = oneOf([[10.6, 11], [10.8, 13]]);
    // arms and body
    fill('brown').solid().line(3.4, [-4, 15.5, -9.5, 17]).line(3.4, [4, 16, ...paw]);
    pale(fur).both().oval(0, 18.6, 5.6, 5.6);
    // feet
    fill('brown').solid().both().oval(6.6, 22, 3);
    cut('sand').both().oval(6.6, 22, 1);
    // ears, head and face
    const head = at(0, 8);
    head.fill('brown').solid().both().oval(6.4, -5, 3);
    head.cut('sand').both().oval(6.6, -5.2, 1);
    head.pale(fur).both().oval(0, 0, 7.5, 6.6);
    head.fill('black').both().box(2.5, -2.4, 4.4, -0.4).box(0, 0, 1.5, 1.8).box(0, 1, 0.5, 3.6);
    head.fill('black').both().line(1, [0, 3.5, 1.6, 3.5]);
    fill('red').solid().both().poly([0, 15.4, 3.4, 13.8, 3.4, 17.6]);
  },
  sprites: {
    key: { f: 'sand', k: 'black', r: 'red', u: 'brown' },
    blocks: [`
      uu......uu
      uuuuuuuuuu
      .uKuuuuKu.
      .uuuFFuuu.
      ..uuuuuu..
      uuuuuuuuuu
      uuuuFFuuuu
      ..uuFFuu..
      uuuuuuuuuu
      uuu....uuu
    `, `
      ..uuu.....uuu..  .uuu.......uuu.
      ..uFuuuuuuuFu..  .uuuuuuuuuuuuu.
      ..uuuuuuuuuuu..  .uuuFFFFFFFuuu.
      ...uuKuuuKuu...  ..uFFFFFFFFFu..
      ...uuuuuuuuu...  ..uFkkFFFkkFu..
      ...uuuFkFuuu...  ..uFkkFFFkkFu..
      ...uuuFFFuuu...  ..uFFFFkFFFFu..
      ....uuuuuuu....  ..uuFFkkkFFuu..
      .uuuuuuuuuuuuu.  ...uuFFFFFuu...
      uuuuuuFFFuuuuuu  .uuurrrrrrruuu.
      uu.uuFFFFFuu.uu  uuuuuFFFFFuuuuu
      ...uuFFFFFuu...  uu.uFFFFFFFu.uu
      uuuuuuFFFuuuuuu  .uuuuFFFFFuuuu.
      uFuuuuuuuuuuuFu  .uuuuuuuuuuuuu.
      uuuuu.....uuuuu  .uuuu.....uuuu.
    `],
  },
});
