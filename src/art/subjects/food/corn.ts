import { subject } from '../kit.js';

export const corn = subject({
  id: 'corn',
  title: 'Corn on the cob',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 20,
  themes: ['autumn'],
  draw({ fill, part, cut }) {
    fill('yellow').oval(0, 9, 4.8, 9.5);
    cut('gold').panes(-3, 2.5, 3, 13, 1);
    part('green').both().poly([0, 20, 1, 15, 5, 10.5, 9.6, 8, 7, 13, 5, 18.5]);
    fill('green').box(-1, 18, 1, 21.5);
  },
  detailed({ part, at }) {
    const cob = at(12, 0);
    cob.fill('gold').solid().both().poly('M 0 0 C 5 0 6 8 5.6 20 L 0 22');
    cob.cut('yellow').panes(-4.2, 3, 4.2, 18, 2);
    cob.fill('pine').solid().box(-1.2, 22, 1.2, 26);
    // husks
    part('lime').poly('M 11 23.5 Q 11 13 24 8.5 Q 20 13 19.5 17 Q 18 24 11 23.5');
    part('green').poly('M 13 23.5 Q 12 15 0 11.5 Q 3.5 15 4 18 Q 6 24.5 13 23.5');
  },
});
