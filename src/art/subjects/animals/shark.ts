import { subject } from '../kit.js';

export const shark = subject({
  id: 'shark',
  title: 'Shark',
  setting: 'underwater',
  leastSide: 15,
  draw({ fill, cut, erase, tint, eye, vary, oneOf }) {
    const skin = oneOf(['slate', 'grey', 'navy']);
    fill(skin).blob([0, 0, 9, -3.6, 18, -3.6, 25, -1, 18, 4, 9, 3.4]).poly([5, 0, -1, vary(-7, -6), 1, 0, -0.5, 5]);
    fill(skin).poly([9.5, -2.5, vary(9, 10), vary(-10, -9), 15.5, -2.5]).poly([12, 2.5, 10, 7, 15.5, 2.5]);
    tint('silver').box(5, 1.5, 22, 4);
    erase().poly([17, 1.2, 24, 0.4, 22, 3]);
    cut('silver').from(18).panes(12, -1.5, 15.5, 1, 0.5, 2.4);
    eye(18.3, -1.4, 0.55);
  },
  detailed({ fill, cut, eye, oneOf }) {
    const fins = fill('slate').solid().poly('M 9 8 Q 9 3 7.5 0 Q 14 1 16.5 7');
    fins.poly('M 5 12 Q 2 7 -2 5.5 L 0 13.5 L -1.5 20 Q 2 19 5 15').poly('M 9 17 Q 8 21 6 24 Q 12 23 14 18');
    fill(oneOf(['silver', 'azure', 'grey'])).poly('M 2 13 C 8 5 19 4 27 9.5 C 25 19 14 24 2 14.5');
    // A toothy grin
    fill('black').poly('M 14.5 12.5 L 25.5 12 Q 24 17 20 18.5 Q 15.5 17.5 14.5 12.5');
    cut('white').poly('M 16 13 L 24.5 13 L 22.5 16 L 20.5 13.6 L 18.3 16.3');
    cut('slate').line(1, 'M 11.5 11 L 11.5 14').from(30).line(0.8, 'M 9.3 11.5 L 9.3 14');
    eye(19, 9.2, 1);
  },
});
