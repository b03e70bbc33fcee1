import { subject } from '../kit.js';

export const toriiGate = subject({
  id: 'torii-gate',
  title: 'Torii gate',
  setting: 'land',
  leastSide: 14,
  draw({ at, frame }) {
    frame(0, 0, 15, 15);
    const gate = at(7.5, 0);
    gate.fill('red').solid().both().box(3.5, 3, 5.5, 15).box(0, 5, 7.5, 7).box(0, 3, 0.5, 5);
    gate.fill('black').both().box(0, 1, 6.5, 3).box(5.5, 0, 7.5, 2).box(2.5, 14, 6.5, 15);
  },
  sprites: {
    key: { k: 'black', r: 'red' },
    blocks: [`
      kkkkkkkkkk
      .kkkkkkkk.
      ..r.rr.r..
      rrrrrrrrrr
      ..r....r..
      ..r....r..
      ..r....r..
      ..r....r..
      ..r....r..
      .kkk..kkk.
    `],
  },
});
