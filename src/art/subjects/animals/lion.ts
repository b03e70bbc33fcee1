import { type Colour, type Pen, star, subject } from '../kit.js';
import { portrait, pose, sitting, smile, standing } from './mammal-parts.js';

function tail({ fill }: Pen, fur: Colour): void {
  fill(fur).solid().line(1.2, 'M 2 0 Q -3 0 -2 -7');
  fill('brown').solid().oval(-2, -8, 1.7, 2.3);
}

function head(pen: Pen, fur: Colour): void {
  const { fill, pale, cut, eye, at, oneOf } = pen;
  const tufts = oneOf([11, 12, 13]);
  fill(oneOf(['brown', 'brick'])).solid().poly(star(0, 0, oneOf([9.5, 10]), oneOf([7, 7.4]), tufts));
  pale(fur).both().poly('M -3 -5 L 3 -5 Q 6 -4 5.5 1 Q 5 6 0 6 Q -5 6 -5.5 1 Q -6 -4 -3 -5');
  eye(2.5, -2, 0.85, 1.15).both();
  cut('black').from(24).both().box(0, 0, 1.5, 1);
  smile(at(0, 1));
}

export const lion = subject({
  id: 'lion',
  title: 'Lion',
  setting: 'land',
  leastSide: 15,
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [sitting, standing, standing, portrait], { fur: 'gold', head, tail });
  },
  draw({ fill, cut, vary, oneOf }) {
    fill(oneOf(['brown', 'brick'])).solid().both()
      .poly(star(0, 7.5, vary(7.5, 8.2), vary(6.2, 7), oneOf([10, 12, 14])));
    cut('gold').both().oval(0, 8, vary(4.1, 4.6), 4.6);
    fill('black').both().box(1.5, 5.6, 2.5, 7).box(0, 8, 1.5, 9).box(0, 9, 0.5, 11).box(0, 10, 1.5, 11);
  },
  sprites: {
    key: { d: 'gold', k: 'black', u: 'brown' },
    blocks: [`
      ....u.uuu.u....  .......u.uu.u..
      ..uuuuuuuuuuu..  ......uuuuuuuu.
      ..uuuuuuuuuuu..  .....uuuuuuuuuu
      uuuuDDDDDDDuuuu  uu....uDDDDDDu.
      .uuDDDDDDDDDuu.  uu...uuDkDDkDuu
      uuuDDkDDDkDDuuu  d....uuDDDDDDuu
      .uuDDkDDDkDDuu.  d.....uDDkkDDu.
      uuuDDDDDDDDDuuu  d....uuuDDDDuuu
      .uuDDDkkkDDDuu.  dd.ddduuuuuuuu.
      uuuDDDDkDDDDuuu  .ddddddduuuuu..
      .uuuDkkkkkDuuu.  ..dddddddduu...
      uuuuDDDDDDDuuuu  ..dddddddddd...
      ..uuuuDDDuuuu..  ..dd.d...d.dd..
      ..uuuuuuuuuuu..  ..dd.d...d.dd..
      ....u.uuu.u....  ..dd.dd..d.ddd.
    `],
  },
});
