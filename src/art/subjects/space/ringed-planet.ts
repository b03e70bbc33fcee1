import { arc, subject } from '../kit.js';

export const ringedPlanet = subject({
  id: 'ringed-planet',
  title: 'Ringed planet',
  setting: 'space',
  leastSide: 15,
  draw({ fill, cut, vary, oneOf }) {
    const band = oneOf(['gold', 'teal', 'pink']);
    fill(band).line(1.4, arc(0, 0, 12, 3.4, -0.25, 0.25));
    fill(oneOf(['orange', 'purple', 'blue'])).oval(0, 0, 7.2, vary(7.4, 8));
    cut('cream').line(1.3, arc(0, -1.5, 12, 3.4, 0.39, 0.61));
    fill(band).line(1.5, arc(0, 0, 12, 3.4, 0.25, 0.75));
  },
});
