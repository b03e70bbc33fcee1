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
  detailed({ fill, at, chance, oneOf }) {
    const [shell, band] = oneOf([['yellow', 'purple'], ['pink', 'teal'], ['azure', 'red']]);
    const egg = at(11, 13, { turns: oneOf([0.04, 0.06, -0.04]) });
    egg.fill(shell).poly('M 0 -13 C 6 -13 9.6 -3 9.6 2.5 C 9.6 15 -9.6 15 -9.6 2.5 C -9.6 -3 -6 -13 0 -13');
    // painted bands
    egg.cut(band).line(2, 'M -8 -7.5 Q 0 -4.5 8 -7.5').line(2, 'M -9 5.5 Q 0 9 9 5.5');
    if (chance(0.6)) egg.cut(band).line(1.6, [-10, 1, -6.5, -2, -3.2, 2, 0, -1.5, 3.2, 2, 6.5, -2, 10, 1]);
    else egg.cut(band).oval(-5, 0, 1.6).oval(0, 0.6, 1.6).oval(5, 0, 1.6);
    // grass
    fill('green').solid().poly('M 12 25 Q 19 23 21.5 15 L 21.5 21 L 25 18 L 23 25');
    fill('green').solid().poly('M 13 25 Q 3 24 -1 19 L 1 25');
  },
});
