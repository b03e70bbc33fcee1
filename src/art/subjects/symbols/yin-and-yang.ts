import { arc, polar, subject } from '../kit.js';

export const yinAndYang = subject({
  id: 'yin-and-yang',
  title: 'Yin and yang',
  setting: 'plain',
  leastSide: 14,
  dealtFrom: 14,
  draw({ fill, pale, cut, vary, oneOf }) {
    const dark = oneOf(['black', 'navy', 'red']);
    const turn = vary(0, 1);
    const head = polar(0, 0, 4.8, turn);
    const tail = polar(0, 0, 4.8, turn + 0.5);
    const swirl = [...arc(...tail, 4.8, 4.8, turn + 0.5, turn + 1), ...arc(...head, 4.8, 4.8, turn + 0.5, turn)];
    pale('white', dark).oval(0, 0, 10);
    fill(dark).poly([...arc(0, 0, 9.7, 9.7, turn, turn + 0.5), ...swirl]).oval(...head, 1.5);
    cut('white').oval(...tail, 1.5);
  },
  sprites: {
    key: { k: 'black', w: 'white' },
    blocks: [`
      ...kkkk...
      .kkkkkWkk.
      .kkWkkWWk.
      kkkkkkWWWk
      kkkkkWWWWk
      kkkkWWWWWk
      kkkWWWkWWk
      .kkWWWWWk.
      .kkkWWWkk.
      ...kkkk...
    `, `
      .....kkkkk.....
      ...kkkkkkkkk...
      ..kkWWWkkkkkk..
      .kkWWWWWkkkkkk.
      .kWWWkkWWkkkkk.
      kkWWWkkWWkkkkkk
      kWWWWWWWWkkkkkk
      kWWWWWWkkkkkkkk
      kWWWWWkkkkkkkkk
      kkWWWkkkWWkkkkk
      .kWWWkkkWWkkkk.
      .kkWWkkkkkkkkk.
      ..kkWWkkkkkkk..
      ...kkkkkkkkk...
      .....kkkkk.....
    `],
  },
});
