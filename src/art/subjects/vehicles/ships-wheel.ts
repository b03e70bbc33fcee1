import { polar, spaced, subject } from '../kit.js';

export const shipsWheel = subject({
  id: 'ships-wheel',
  title: "Ship's wheel",
  setting: 'plain',
  leastSide: 17,
  style: 'ship',
  draw({ fill, vary, oneOf }) {
    const rim = vary(6, 6.8);
    fill(oneOf(['brown', 'tan'])).both().ring(1.9, 0, 0, rim);
    for (const turn of spaced(5, 0, 0.5)) {
      fill('brown').both().line(1.1, [0, 0, ...polar(0, 0, 9, turn)]).oval(...polar(0, 0, 9.8, turn), 1);
    }
    fill('gold').both().oval(0, 0, 1.8);
  },
});
