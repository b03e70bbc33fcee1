import { subject } from '../kit.js';

export const crane = subject({
  id: 'crane',
  title: 'Tower crane',
  setting: 'land',
  leastSide: 17,
  draw({ fill, cut, vary, oneOf }) {
    const hook = vary(14, 18);
    const steel = oneOf(['gold', 'red', 'orange']);
    fill(steel).solid().box(4, 3, 7.4, 20).box(0, 3.6, 21, 5.4).box(2, 18.6, 9.4, 20)
      .line(0.9, [0.5, 3.6, 5.7, 0, 15, 3.6])
      .line(1, [5.7, 0, 5.7, 4]);
    cut('sky').panes(5, 7, 6.4, 17.6, 1.2);
    fill('slate').box(0, 5.4, 2.6, 8).line(0.8, [hook, 5.4, hook, 11]);
    fill('blue').box(hook - 2.6, 11, hook + 2.6, 14.6);
  },
});
