import { subject } from '../kit.js';

export const rocket = subject({
  id: 'rocket',
  title: 'Rocket',
  setting: 'space',
  leastSide: 10,
  style: 'ship',
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const rocket = at(7.5, 0);
    rocket.fill('orange').solid().both().poly([0, 11, 1.6, 11, 1.6, 13.5, 0, 15.4]);
    rocket.fill(oneOf(['red', 'blue', 'purple'])).solid().both().poly([2, 7, 5.5, 10.5, 5.5, 14, 4.5, 14, 2, 11]);
    rocket.fill('silver').solid().both().poly('M 0 -0.4 Q 5 4 3 11 L 0 11');
    rocket.cut('blue').oval(0, 5.5, 1.5);
  },
  detailedFrom: 20,
  detailed({ at, vary, oneOf }) {
    const trim = oneOf(['red', 'blue', 'purple']);
    const rocket = at(12.5, 12.5, { turns: 0.125 });
    const girth = vary(7, 8);
    // flame and fins
    rocket.fill('orange').solid().both().poly(`M 0 8 L 2 8 Q 4 12 0 ${vary(16, 17.5)}`);
    rocket.fill(trim).solid().both().poly('M 4 -1 Q 10 3 8.5 11 Q 6 6.5 3 6.5');
    // hull, nose cone and porthole
    rocket.pale('white').both().poly(`M 0 -17 C ${girth} -11 ${girth} -1 3.5 7.5 L 0 7.5`);
    rocket.fill(trim).solid().both().poly('M 0 -17 Q 3 -14.5 4.4 -10.5 L 0 -10.5');
    rocket.fill('navy').solid().oval(0, -4, 2.8);
    rocket.cut('sky').oval(0, -4, 1.4);
  },
});
