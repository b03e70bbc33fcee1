import { type Pen, subject } from '../kit.js';

function packed(pen: Pen): void {
  const { fill, pale, cut, eye, oneOf, side } = pen;
  const wool = oneOf(['white', 'sand', 'tan']);
  fill('tan').solid().leaf(14.5, 5, 13.5, -1, 2.6).leaf(18, 5, 18, -1, 2.6).oval(1.5, 13.5, 1.8)
    .box(3, 20, 5.6, 26).box(15, 20, 17.6, 26);
  fill('tan').solid().from(20).box(7, 20, 9, 26).box(11.6, 20, 13.6, 26);
  (side < 20 ? fill(wool).solid() : pale(wool, 'brown'))
    .poly(`M 2 17 Q 2 13 6 13 L 13 13 L 13 6 Q 13 3 16 3 Q 19.5 3 20 5.5 L 23 6 Q 24.5 10 19.5 10.5
    C 20 16 21 22 15 22 L 6 22 Q 2 22 2 17`);
  // blanket
  fill(oneOf(['red', 'teal', 'purple'])).solid().box(6, 13, 13, 19);
  cut('yellow').box(side < 20 ? 6 : 7, 16, 12, 17);
  eye(17, 6.5, 0.8);
}

export const llama = subject({
  id: 'llama',
  title: 'Llama',
  setting: 'land',
  leastSide: 14,
  draw: packed,
  detailedFrom: 20,
  detailed: packed,
  sprites: {
    key: { k: 'black', r: 'red', t: 'tan', w: 'white' },
    blocks: [`
      ........t..t...
      ........t..t...
      ........ttttt..
      ........tWWWttt
      ........tWkWWWt
      ........tWWWttt
      ........tWWtt..
      tt......tWWt...
      tttrrrrttWWt...
      .tWrrrrWWWWt...
      .tWrrrrWWWWt...
      .tWWWWWWWWWt...
      .ttttttttttt...
      .tt.t...t.tt...
      .tt.t...t.tt...
    `],
  },
});
