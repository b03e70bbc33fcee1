import { polar, spaced, subject } from '../kit.js';

export const shipsWheel = subject({
  id: 'ships-wheel',
  title: "Ship's wheel",
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 21,
  style: 'ship',
  draw({ fill, vary, oneOf }) {
    const helm = oneOf(['brown', 'tan']);
    fill(helm).solid().both().ring(2, 0, 0, vary(6.6, 7.2)).oval(0, 0, 1.2);
    for (const turn of spaced(5, 0, 0.5)) {
      fill('brown').solid().both().line(1, [0, 0, ...polar(0, 0, 7, turn)])
        .line(2, [...polar(0, 0, 7, turn), ...polar(0, 0, 10, turn)]);
    }
  },
});
