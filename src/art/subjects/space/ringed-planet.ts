import { arc, subject } from '../kit.js';

export const ringedPlanet = subject({
  id: 'ringed-planet',
  title: 'Ringed planet',
  setting: 'space',
  leastSide: 15,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const planet = at(7.5, 7.5, { turns: -0.05 });
    fill(oneOf(['orange', 'purple', 'blue'])).solid().oval(7.5, 7.5, 4.5, 5.5);
    planet.cut('cream').line(1.1, arc(0, -1, 7.4, 2.4, 0.38, 0.62));
    planet.fill('gold').solid().line(1.1, arc(0, 0, 7.4, 2.4, 0.1, 0.9));
  },
  detailed({ fill, cut, at, vary, chance, oneOf }) {
    const planet = at(12.5, 12.5, { turns: vary(-0.09, -0.06) });
    const band = oneOf(['teal', 'purple', 'red']);
    planet.fill(band).solid().line(1.6, arc(0, 0, 14, 4, -0.25, 0.25));
    fill(oneOf(['orange', 'tan'])).solid().oval(12.5, 12.5, 8.5);
    // a gleam, and the near half of the ring with its gap
    cut('cream').line(1.1, arc(12.5, 12.5, 6, 6, 0.82, 0.98));
    planet.cut('cream').line(2, arc(0, -1.6, 14, 4, 0.39, 0.61));
    planet.fill(band).solid().line(1.6, arc(0, 0, 14, 4, 0.25, 0.75));
    // a moon
    if (chance(0.6)) fill('silver').solid().oval(22, 22, 2.5);
  },
  sprites: {
    key: { c: 'cream', d: 'gold', p: ['orange', 'purple', 'blue'] },
    blocks: [`
      ...............
      ...........ddd.
      .....ppppp.d.dd
      ....ppppppp...d
      ...ppppppppp.dd
      ..ppppppppppCd.
      ..pppppppppCdd.
      ..ppppppppCdd..
      ..ppppppCCddp..
      .dppppCCdddpp..
      dd.CCCdddppp...
      d...dddpppp....
      ddddd.pppp.....
      ...............
      ...............
    `],
  },
});
