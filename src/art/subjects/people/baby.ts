import { polar, spaced, subject } from '../kit.js';
import { clothes, complexion, fine, lined, sitting } from './portrait-parts.js';

export const baby = subject({
  id: 'baby',
  title: 'Baby',
  setting: 'plain',
  leastSide: 20,
  dealtFrom: 23,
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    sitting(pen);
    clothes(pen, oneOf(['blue', 'pink', 'teal']), 'jersey', 'jacket', 'none', 'shirt');
    // A frilled bonnet round a chubby face
    const bonnet = fill(oneOf(['blue', 'pink']));
    for (const turns of spaced(oneOf([7, 8]), -0.3, 0.3)) bonnet.oval(...polar(12.5, 12.5, 9.8, turns), 2.7);
    bonnet.oval(12.5, 12, 9.6);
    lined(at(12.5, 0), skin, 'M 0 4.5 Q 8 4.5 8.6 13 Q 8.6 21.5 0 21.5');
    // One curl, the eyes and a dummy
    fill(hair).solid().line(fine(pen), oneOf([[11.5, 5, 11.5, 7.5, 13.5, 7.5], [13.5, 5, 13.5, 7.5, 11.5, 7.5]]));
    const face = at(13.5, 0);
    face.fill('black').both().oval(3, 11.5, 0.85, 1.4);
    face.fill('red').solid().oval(0, 16.5, 3.5, 2.5);
    face.cut('white').oval(0, 16.5, 1.5);
    face.fill('red').solid().oval(0, 16.5, 0.5);
  },
});
