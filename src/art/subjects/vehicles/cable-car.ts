import { fir } from '../buildings/parts.js';
import { BRIGHT, subject } from '../kit.js';

export const cableCar = subject({
  id: 'cable-car',
  title: 'Cable car',
  setting: 'air',
  leastSide: 15,
  draw({ fill, at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const cabin = at(7.5, 0);
    fill('slate').solid().line(1.1, [0, 2.5, 15, 0.5]).box(7, 1, 8, 6).box(6, 1, 9, 3);
    cabin.fill(oneOf(BRIGHT)).solid().both().box(0, 5, 4.5, 15).box(0, 6, 5.5, 14);
    cabin.cut('sky').both().box(0, 7, 1.5, 11).box(2.5, 7, 4.5, 11);
  },
  detailedFrom: 20,
  detailed({ fill, at, frame, vary, oneOf }) {
    frame(0, 0, 25, 25);
    const paint = oneOf(BRIGHT);
    const peak = vary(13, 16);
    // treetop and cable
    fir(at(22, peak + 11, { scale: 0.85 }));
    fill('black').line(1.1, [-1, 5, 26, 0]).line(2, [7, 3, 13, 2]).line(2, [9, 3, 9, 8]);
    const cabin = at(8.5, 0);
    cabin.pale('sky').both().poly('M 0 8 L 6 8 Q 8.5 10 8.5 17 L 0 17');
    cabin.fill(paint).solid().both().poly('M 0 7 L 5 7 L 7.5 10 L 0 10').line(1, [3, 10, 3, 16]);
    cabin.part(paint).both().poly('M 0 16 L 8.5 16 Q 8.5 21 5 22 L 0 22');
  },
});
