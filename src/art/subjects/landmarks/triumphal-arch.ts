import { subject } from '../kit.js';

export const triumphalArch = subject({
  id: 'triumphal-arch',
  title: 'Triumphal arch',
  setting: 'land',
  leastSide: 15,
  dealtFrom: 13,
  draw({ fill, cut, erase, vary, oneOf }) {
    const stone = oneOf(['tan', 'grey', 'sand']);
    const half = vary(3.4, 4.2);
    fill(stone).solid().both().box(0, 0, 9, 20).box(0, 0, 10, 1.6).box(0, 4.6, 10, 6.2).box(0, 18, 10, 20);
    erase().both().oval(0, 12, half).box(0, 12, half, 20.5);
    cut('cream').both().panes(-7.6, 2.2, 7.6, 3.8, 1.4, 1.6).box(5.8, 11, 7.4, 16);
  },
  sprites: {
    key: { s: ['tan', 'grey'], c: 'cream' },
    blocks: [`
      ssssssssss
      .sCCCCCCs.
      ssssssssss
      .ssssssss.
      .sss..sss.
      .ss....ss.
      .ss....ss.
      .ss....ss.
      1ss....ss1
      sss....sss
    `],
  },
});
