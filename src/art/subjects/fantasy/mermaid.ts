import { subject } from '../kit.js';
import { complexion, lined } from '../people/portrait-parts.js';

export const mermaid = subject({
  id: 'mermaid',
  title: 'Mermaid',
  setting: 'plain',
  leastSide: 17,
  detailedFrom: 23,
  dealtFrom: 23,
  draw({ fill, tint }) {
    fill('orange').poly([5.6, 0, 3, 1.6, 2, 6, -0.6, 9, 2.6, 8.4, 4.4, 5]);
    fill('skin').oval(6.4, 2.6, 2.4).line(1.4, [6.4, 4, 6.4, 7]).poly([4, 6.6, 9, 6.6, 7.8, 11.4, 5, 11.4])
      .line(1.2, [8.6, 7.2, 11.6, 7.6, 12.6, 3.6]);
    fill('teal').curve(4.4, [6.2, 12.6, 5, 19.6, 14.6, 20, 16, 14], 1.3).leaf(16, 15.4, 11.6, 10, 3.2)
      .leaf(16, 15.4, 20.4, 10, 3.2);
    tint('purple').box(4, 7.6, 9, 9.4);
  },
  detailed(pen) {
    const { fill, pale, cut, at, frame, oneOf } = pen;
    const { skin, hair } = complexion(pen);
    frame(0, 0, 25, 25);
    // Hair streaming behind her
    fill(hair).solid().poly(`M 15.4 6 C 15 -2 2 -2 2.6 6 Q 3 10 0 ${oneOf([14, 16])} Q 5 17 7 12 L 14 10`);
    // Body and waving arm
    pale(skin).box(6, 11, 13, 19);
    fill('purple').solid().box(6, 14, 13, 16);
    fill(skin).solid().line(1.6, [13, 13, 17, 10, oneOf([17.6, 19]), 6]);
    // Tail and fin
    const tail = fill(oneOf(['teal', 'green'])).poly('M 6 18 L 13 18 Q 17 23 20 17 L 22 17 C 21 28 4 27 6 18');
    tail.leaf(21, 18, 16.4, 13, 3).leaf(21, 18, 25, 11.6, 3.4);
    cut('lime').line(0.8, oneOf(['M 8.5 20 Q 10 23 15 22.5', 'M 8.5 19.5 L 11.5 19.5']));
    // Face
    const face = at(9.5, 0);
    lined(face, skin, 'M 0 2.5 L 5 4.5 L 5 8 Q 5 12.5 0 12.5');
    face.fill('black').both().box(1.5, 5.6, 2.5, 7.6).box(0, 9, oneOf([0.5, 1.5]), 10);
  },
});
