import { BRIGHT, type Pen, subject } from '../kit.js';

function fromAbove({ fill, cut, vary, oneOf, chance }: Pen): void {
  const trim = oneOf(BRIGHT);
  const root = vary(3.5, 6);
  const tip = root + vary(5.5, 9);
  const girth = vary(2.8, 4);
  const tail = vary(3.6, 5.4);
  fill(trim).both().poly([0, root, 10, tip - 1.3, 10, tip + 0.8, 0, root + vary(5, 6.5)])
    .poly([0, 16, tail, 18.6, tail, 20, 0, 19]);
  fill('silver').both().line(girth, [0, 1.2, 0, 13]).line(girth, [0, 13, 0, 18.5], 1.6);
  if (chance(0.6)) fill('slate').both().line(1.3, [5, (root + tip) / 2 - 2.6, 5, (root + tip) / 2]);
  cut('navy').from(17).both().box(0, 2.2, 0.6, 3.4);
}

function fromTheSide({ fill, part, cut, vary, oneOf }: Pen): void {
  const trim = oneOf(BRIGHT);
  const sweep = vary(4.5, 8);
  fill(trim).poly([0, vary(1.5, 3.5), 2, 3, 5.5, 8.5, 1, 10])
    .poly([10, 8, sweep + 1.5, 2.5, sweep + 3.5, 2.5, 14.5, 8]);
  fill('silver').poly([0.5, 7.5, 18, 7.5, 22, 10.5, 21, 12.2, 4, 12.2]);
  part(trim).poly([9.5, 12, 14.5, 12, sweep + 2.4, vary(16.5, 18.5), sweep, 17.5]);
  cut('navy').panes(5.5, 9, 18.5, 10.4, 1);
}

export const aeroplane = subject({
  id: 'aeroplane',
  title: 'Aeroplane',
  setting: 'air',
  leastSide: 14,
  draw: (pen) => pen.oneOf([fromAbove, fromAbove, fromTheSide])(pen),
  sprites: {
    key: { s: 'silver', x: BRIGHT },
    blocks: [`
      ..s..  ..x..  x....
      .xsx.  1.xx.  xx.1.
      xxsxx  sssss  sssss
      ..s..  1.xx.  ..xx.
      1xxx1  ..x..  .2x..
    `, `
      ...s...
      ...s...
      .xxsxx.
      xxxsxxx
      1..s..1
      ...s...
      ..xxx..
    `, `
      ....s....
      ...1s1...
      ...sss...
      ..xsssx..
      xxxsssxxx
      xx.sss.xx
      2...s...2
      ....s....
      ...xxx...
      ..xx.xx..
    `],
  },
});
