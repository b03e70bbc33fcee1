import { BRIGHT, subject } from '../kit.js';

export const airship = subject({
  id: 'airship',
  title: 'Airship',
  setting: 'air',
  leastSide: 16,
  draw({ fill, pale, cut, oneOf }) {
    const trim = oneOf(BRIGHT);
    fill(trim).solid().poly([6, 0, 2, -6, 0, -6, 1.5, 0, 0, 6, 2, 6]).poly([8, 4, 16, 4, 15, 9, 9, 9]);
    pale('silver').oval(11, 0, 9, 5);
    fill(trim).solid().line(1, [3, 0, 19, 0]);
    cut('yellow').panes(9.5, 6, 14.5, 7.4, 1);
  },
  detailedFrom: 20,
  detailed({ fill, pale, cut, vary, oneOf }) {
    const trim = oneOf(BRIGHT);
    const bow = vary(2, 3);
    // fins
    fill(trim).solid().poly([8, 4, 3, 0.5, 0, 0.5, 2, 7.5, 0, 14.5, 3, 14.5, 8, 11]);
    // envelope and its seams
    pale('silver').poly('M 2 7.5 C 8 -2.5 25 -2.5 25 7.5 C 25 17.5 8 17.5 2 7.5');
    fill(trim).solid().poly(`M 3 7.5 Q 15 ${bow} 24.5 7.5 Q 15 ${15 - bow} 3 7.5`);
    // gondola
    fill('black').line(1, [10.5, 14, 10.5, 18]).line(1, [18.5, 14.5, 18.5, 18]);
    fill('brown').solid().poly('M 7 17 L 23 17 Q 22 23 18 23 L 11 23 Q 8 22 7 17');
    cut('yellow').panes(10, 18.6, 20, 20.6, 2);
  },
});
