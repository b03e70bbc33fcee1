import { subject } from '../kit.js';

export const bottleAndGlass = subject({
  id: 'bottle-and-glass',
  title: 'Bottle and glass',
  setting: 'table',
  leastSide: 10,
  themes: ['new-year'],
  draw({ at, oneOf }) {
    const bottle = at(3.5, 0);
    bottle.fill(oneOf(['pine', 'brown'])).solid().both().poly([0, 0, 1.4, 0, 1.4, 4, 3.5, 6.5, 3.5, 15, 0, 15]);
    bottle.cut('cream').box(-2, 8.5, 2, 12.5);
    const glass = at(12, 0);
    glass.pale('white', 'silver').both().poly('M 0 4.6 L 3 4.6 Q 3.8 10.6 0 11');
    glass.fill('red').solid().both().poly('M 0 7.6 L 3 7.6 Q 2.6 10.6 0 11');
    glass.fill('silver').solid().both().box(0, 11, 0.5, 15).box(0, 14, 2.5, 15);
  },
  detailed({ at, oneOf }) {
    const bottle = at(7, 13, { turns: oneOf([-0.06, 0.045, 0]) });
    const outline = 'M 0 -11 L 2 -11 Q 2 -5 4 -3 Q 5.2 -1 5.2 2 L 5.2 11 L 4.2 12 L 0 12';
    bottle.fill(oneOf(['pine', 'green'])).solid().both().poly(outline);
    bottle.fill('gold').solid().both().box(0, -13, 2.4, -11).box(0, -11, 2, -6.5); // foil
    bottle.pale('cream').box(-5.2, 0.5, 5.2, 9); // label
    bottle.fill('red').solid().oval(0, 4.8, 1.8);
    const glass = at(20, 0);
    glass.pale('white', 'grey').both().poly('M 0 6 L 4 6 C 6.5 13 4 18 0 18.5');
    glass.fill(oneOf(['red', 'gold'])).both().poly('M 0 11 L 4.8 11 Q 4.4 18 0 18.4');
    glass.fill('grey').solid().both().box(0, 18, 0.6, 24).poly([0, 22.6, 4.4, 24.2, 4.4, 25, 0, 25]);
  },
  sprites: {
    key: { d: 'gold', g: 'green', p: 'pine', q: 'cream', r: 'red', s: 'silver', w: 'white' },
    blocks: [`
      .pp.......
      .pp.......
      .pp..sssss
      .pp..sWWWs
      pppp.rrrrr
      pppp.rrrrr
      pQQp..rrr.
      pQQp...s..
      pppp...s..
      pppp..sss.
    `, `
      ..ddd.......... ..ddd..........
      ..ddd.......... ..ddd..........
      ..ppp.......... ..pGp..........
      ..ppp.......... ..pGp..........
      ..ppp...sssssss ..pGp....sssss.
      .ppppp..sWWWWWs .ppGpp..ssWWWss
      ppppppp.sWWWWWs ppGGGpp.sWWWWWs
      ppppppp.rrrrrrr pGGGGGp.sWWWWWs
      pQQQQQp.rrrrrrr ppppppp.rrrrrrr
      pQQrQQp..rrrrr. pppQppp..rrrrr.
      pQQrQQp...rrr.. ppQQQpp...rrr..
      pQQQQQp....s... pppQppp....s...
      ppppppp....s... ppppppp....s...
      ppppppp....s... pGGGGGp....s...
      ppppppp..sssss. ppppppp..sssss.
    `],
  },
});
