import { subject } from '../kit.js';

export const computer = subject({
  id: 'computer',
  title: 'Computer',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 15,
  draw({ fill, cut, vary, oneOf }) {
    const shell = oneOf(['slate', 'grey', 'navy']);
    const chin = vary(11, 12.5);
    fill(shell).solid().both().box(0, 0, 9, chin).box(0, chin, 1.6, 15).poly([0, 15, 8, 15, 10.6, 20.4, 0, 20.4]);
    cut(oneOf(['aqua', 'azure'])).both().box(0, 1.6, 7.4, chin - 2);
    cut('white').both().panes(-7, 16.4, 7, 19, 1.1);
    fill('black').from(vary(12, 24)).poly([-1.6, 3, 3, 6.6, -1.6, 8.4]);
  },
  sprites: {
    key: { a: 'aqua', g: 'grey', k: 'black', s: 'slate', w: 'white' },
    blocks: [`
      .ssssssss.
      .sAAAAAAs.
      .sAAAAAAs.
      .sAAAAAAs.
      .sAAAAAAs.
      .ssssssss.
      .sWsWWsWs.
      ssssssssss
      ssssssssss
    `, `
      .sssssssssssss.
      .sAAAAAAAAAAAs.
      .sAAkAAAAAAAAs.
      .sAAkkAAAAAAAs.
      .sAAkkkAAAAAAs.
      .sAAkkkkAAAAAs.
      .sAAAAkAAAAAAs.
      .sAAAAAAAAAAAs.
      .sssssssssssss.
      ......sss......
      ..ggggggggggg..
      .ggWgWgWgWgWgg.
      .ggggggggggggg.
      ggWgWWWWWWWgWgg
      ggggggggggggggg
    `],
  },
});
