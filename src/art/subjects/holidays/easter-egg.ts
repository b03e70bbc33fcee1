import { arc, BRIGHT, subject } from '../kit.js';

export const easterEgg = subject({
  id: 'easter-egg',
  title: 'Easter egg',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  season: { from: '03-22', to: '04-25' },
  themes: ['easter'],
  draw({ fill, cut, vary, oneOf }) {
    const wide = vary(7.4, 8);
    fill(oneOf(BRIGHT)).both().poly([...arc(0, 13, wide, 13.6, 0, 0.25), ...arc(0, 13, wide, 8.4, 0.25, 0.5)]);
    cut('yellow').both().box(0, 8.4, 5.8, 15.6);
    fill(oneOf(['navy', 'brick'])).both().line(1.7, [0, 10.6, 3.2, 13.4, 6, 10.8]);
    cut('white').both().box(0, 5, 3.8, 6.2).box(0, 17.4, 4, 18.6);
  },
  detailed({ at, chance, oneOf }) {
    const [shell, band] = oneOf([['yellow', 'purple'], ['pink', 'teal'], ['azure', 'red']]);
    const egg = at(10, 13);
    egg.fill(shell).both().poly('M 0 -13 C 6 -13 9.6 -3 9.6 2.5 C 9.6 9 5 12 0 12');
    // painted bands
    egg.cut(band).line(2, 'M -4.6 -7 L 4.6 -7').line(2, 'M -6.4 6 L 6.4 6');
    if (chance(0.6)) egg.cut(band).both().line(1.8, [0, -2, 3.4, 1.4, 6.8, -2]);
    else egg.cut(band).both().oval(5, -0.4, 1.7).oval(0, -0.4, 1.7);
    // a little egg in front
    const little = at(21.5, 19.5);
    little.part(oneOf(['red', 'lime'])).both().poly('M 0 -6 C 3 -6 4.6 -1 4.6 1 C 4.6 4.4 2.4 5.8 0 5.8');
    little.cut('navy').box(-3.4, -0.4, 3.4, 1.4);
  },
  sprites: {
    key: { x: ['purple', 'teal', 'red', 'blue'], y: 'yellow' },
    blocks: [`
      ......xxx...... ......xxx......
      ....xxxxxxx.... ....xxxYxxx....
      ...xxxxxxxxx... ...xxYYYYYxx...
      ...xYYYYYYYx... ...xYYYYYYYx...
      ..xxxxxxxxxxx.. ..xxxxxxxxxxx..
      ..xxxxxxxxxxx.. ..xYYYYYYYYYx..
      .xxYxxxYxxxYxx. .xxYYxYYYxYYxx.
      .xYYYxYYYxYYYx. .xxYxxxYxxxYxx.
      .xYxYYYxYYYxYx. .xxxxYxxxYxxxx.
      .xxxxYxxxYxxxx. .xYxYYYxYYYxYx.
      .xxxxxxxxxxxxx. .xYYYYYYYYYYYx.
      ..xYYYYYYYYYx.. ..xxxxxxxxxxx..
      ..xxxxxxxxxxx.. ..xxYYYYYYYxx..
      ...xxxxxxxxx... ...xxxYYYxxx...
      .....xxxxx..... .....xxxxx.....
    `],
  },
});
