import { subject } from '../kit.js';

export const camera = subject({
  id: 'camera',
  title: 'Camera',
  setting: 'plain',
  leastSide: 12,
  draw({ fill, cut, oneOf }) {
    const body = oneOf(['slate', 'brown', 'teal']);
    fill(body).solid().both().box(0, 2, 7.5, 13).poly([0, 0, 2.4, 0, 3.6, 2, 0, 2]);
    fill('red').solid().box(-6.5, 0.8, -4.5, 2);
    cut('silver').oval(0, 7.5, 4.5).box(4.5, 3, 6.5, 4);
    fill('navy').solid().oval(0, 7.5, 3.2);
    cut('white').box(-1.5, 6, -0.5, 7);
  },
  detailed({ fill, pale, cut, oneOf, vary }) {
    const lens = oneOf([1.5, 2.5]);
    const top = vary(-16, -15);
    // strap and shutter button
    fill('brown').solid().line(1.2, `M -11 -5 C -13 ${top - 3} 11 ${top - 3} 11 -5`);
    fill('red').solid().box(-8.6, -8, -5.6, -5);
    // the body, with a leather band
    pale('silver').poly(`M -12 -4 Q -12 -6 -10 -6 L ${lens - 5} -6 L ${lens - 3} -9 L ${lens + 3} -9 L ${lens + 5} -6
      L 10 -6 Q 12 -6 12 -4 L 12 8 Q 12 10 10 10 L -10 10 Q -12 10 -12 8`);
    fill(oneOf(['slate', 'brown', 'teal'])).solid().box(-12, -1.6, 12, oneOf([5, 6.4]));
    // lens
    fill('black').oval(lens, 1.6, 6.6);
    pale('white').oval(lens, 1.6, 5.5);
    fill('navy').solid().oval(lens, 1.6, 3.6);
    cut('white').oval(lens - 1, 0.6, 1);
  },
  sprites: {
    key: { a: 'aqua', n: 'navy', r: 'red', s: 'slate', v: 'silver', w: 'white' },
    blocks: [`
      ...ssss... ...ssss...
      ssssssssss ssssssssss
      sssVVVVsWs sssVVVVsWs
      ssVVnnVVss .sVVnnVVVs
      ssVnnnnVss ssVnnnnVss
      ssVVnnVVss ssVVnnVVss
      sssVVVVsss sssVVVVsss
      ssssssssss ssssssssss
    `, `
      ............... ...............
      .....sssss..... .....sssss.....
      .rr.ssWWWss.... .rr.ssVVVss.rr.
      sssssssssssssss sssssssssssssss
      sssssVVVVVssWWs sVVVVVVVVVVVVVs
      ssssVVnnnVVssss sVVVVnnnnnVssVs
      sssVVnnnnnVVsss sVVVnnAAAnnVVVs
      sssVnnWnnnnVsss sVVVnAnnnAnVVVs
      sssVnnnnnnnVsss sVVVnAnnnAnVVVs
      sssVVnnnnnVVsss sVVVnAnnnAnVVVs
      ssssVVnnnVVssss sVVVnnAAAnnVVVs
      sssssVVVVVsssss sVVVVnnnnnVVVVs
      sssssssssssssss sssssssssssssss
      ............... ...............
      ............... ...............
    `],
  },
});
