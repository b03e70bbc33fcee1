import { subject } from '../kit.js';

export const cog = subject({
  id: 'cog',
  title: 'Cog',
  setting: 'plain',
  leastSide: 15,
  draw({ fill, cut, oneOf }) {
    const metal = oneOf(['slate', 'gold', 'teal', 'brick']);
    fill(metal).solid().both().oval(0, 0, 5).box(0, -7.5, 1.5, 7.5).box(0, -1.5, 7.5, 1.5);
    fill(metal).solid().both().oval(4.2, -4.2, 1.6).oval(4.2, 4.2, 1.6);
    cut('cream').both().oval(0, 0, 2.5);
  },
  sprites: {
    key: { c: 'cream', m: ['slate', 'gold', 'teal'], s: 'slate' },
    blocks: [`
      ....mm.... ....mm....
      .mm.mm.mm. .mm.mm.mm.
      .mmmmmmmm. .mmmmmmmm.
      ..mmCCmm.. ..mmCCmm..
      mmmCCCCmmm mmmCCCCmmm
      mmmCCCCmmm mmmCCCCmmm
      ..mmCCmm.. ..mmCCmm..
      .mmmmmmmm. .mmmCCmmm.
      .mm.mm.mm. .mmmmmmmm.
      ....mm.... ....mm....
    `, `
      ......sss......
      ..ss..sss..ss..
      .sssssssssssss.
      .sssssssssssss.
      ..sssssssssss..
      ..ssssCCCssss..
      sssssCCCCCsssss
      sssssCCCCCsssss
      sssssCCCCCsssss
      ..ssssCCCssss..
      ..sssssssssss..
      .sssssssssssss.
      .sssssssssssss.
      ..ss..sss..ss..
      ......sss......
    `],
  },
});
