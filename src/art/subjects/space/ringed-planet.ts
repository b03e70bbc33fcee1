import { arc, subject } from '../kit.js';

export const ringedPlanet = subject({
  id: 'ringed-planet',
  title: 'Ringed planet',
  setting: 'space',
  leastSide: 15,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const planet = at(7.5, 7.5, { turns: -0.125 });
    fill(oneOf(['orange', 'purple', 'blue'])).solid().oval(7.5, 7.5, 5.5);
    planet.cut('cream').line(1.1, arc(0, -0.8, 9.4, 2.6, 0.36, 0.64));
    planet.fill('gold').solid().line(1.1, arc(0, 0.4, 9.4, 2.6, 0.1, 0.9));
  },
  detailedFrom: 20,
  detailed({ pale, at, vary, oneOf }) {
    const planet = at(12.5, 12.5, { turns: vary(-0.1, -0.07) });
    const band = oneOf(['teal', 'purple', 'red']);
    planet.fill(band).solid().line(2, arc(0, 0, 13.5, 4.4, -0.25, 0.25));
    pale(oneOf(['orange', 'sand'])).oval(12.5, 12.5, 9);
    // a belt of cloud, and the near half of the ring
    planet.fill('brick').solid().line(1.1, 'M -7 -4.5 Q 0 -1.5 7 -4.5');
    planet.fill(band).solid().line(2, arc(0, 0, 13.5, 4.4, 0.25, 0.75));
  },
});
