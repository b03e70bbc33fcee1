import { subject } from '../kit.js';

export const pegasus = subject({
  id: 'pegasus',
  title: 'Pegasus',
  setting: 'plain',
  leastSide: 17,
  dealtFrom: 20,
  detailedFrom: 20,
  draw({ fill, oneOf }) {
    const coat = fill(oneOf(['silver', 'purple']));
    coat.line(5, [5.6, 12, 13, 12]).line(3.4, [13.6, 11, 16, 4.6]).line(2.8, [16, 4, 20, 6.6], 2)
      .poly([14.6, 4, 15.4, 0.6, 17, 3.4]);
    coat.line(1.6, [4.6, 13, 3.4, 17, 3.6, 20.4]).line(1.5, [7, 13, 7.4, 20.4]).line(1.5, [12.6, 13, 12.6, 20.4])
      .line(1.5, [14, 13, 18, 14, 17.6, 17]);
    fill('azure').poly([11.6, 10, 11, 4.6, 7, 1.6, 1, 0, 3, 3, 5, 3.6, 3, 4.6, 5, 6.4, 7, 6.8, 5.6, 7.6, 8, 10])
      .curve(1.6, [3.6, 10.6, 0.4, 10.6, 0, 16]);
  },
  detailed({ fill, pale, cut, eye, frame, oneOf }) {
    frame(0, 0, 25, 25);
    const coat = oneOf(['grey', 'slate', 'purple']);
    // Tail
    fill('blue').solid().poly('M 6 13 C 0 11 1 17 0 21 Q 4 20 4 15');
    // Body, neck, head, ear and legs
    const horse = fill(coat).solid().oval(11.5, 15.5, 7, 3.5).poly([17.4, 5, 18, 1, 20, 4]);
    horse.poly('M 13.6 13 Q 15 5 19 3.4 Q 21.4 4 25 8.6 L 23.6 11 L 20 9.4 Q 19 13 18.4 17');
    horse.line(3, [7, 17, 7, 20, 4.6, 24], 1.8).line(2.4, [15.6, 17, 15.6, 24], 1.8);
    horse.line(2, oneOf([[17, 16, 21.6, 16, 22, 20], [17, 16, 21, 15, 23.6, 18]])).line(2, [9.6, 18, 10.6, 21, 10, 24]);
    eye(20.4, 6.4, 0.6);
    // A raised wing with its feathers
    const tip = oneOf([0, 1]);
    pale('white', 'azure').poly(`M 14 14 C 16 5 8 3 1 ${tip} Q 1 4 3.6 5.4 Q 2 8 6 9.6 Q 5.6 13 10 14.4`);
    cut('azure').line(0.8, [4, 5.5, 9, 6.5]).line(0.8, [6, 9.5, 10.5, 9.5]);
  },
});
