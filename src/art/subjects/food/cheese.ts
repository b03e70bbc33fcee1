import { subject } from '../kit.js';

export const cheese = subject({
  id: 'cheese',
  title: 'Wedge of cheese',
  setting: 'plain',
  leastSide: 16,
  detailedFrom: 20,
  draw({ fill, pale }) {
    pale('yellow', 'gold').poly([0, 6, 15, 5, 15, 12.4, 0, 14.4]);
    fill('gold').solid().poly('M 0 6 L 9.6 0 Q 14 1.4 15 5.4 L 0 7');
    fill('orange').solid().oval(4, 10, 1.5).oval(11, 8.6, 1.5).oval(8, 12.4, 1.2);
  },
  detailed({ fill, pale, cut, oneOf }) {
    pale('yellow', 'gold').poly('M 0 11 L 16 1 Q 23 3 25 8 L 25 20 L 0 24');
    fill('gold').solid().poly('M 0 11 L 16 1 Q 23 3 25 8 L 0 12'); // top
    cut('yellow').oval(15, 5.4, 2, 1.1);
    // holes
    cut('orange').oval(5.6, 16.6, 2.4).oval(13, 14, 1.6).oval(19.6, 14, 2.6).oval(oneOf([12, 13.5]), 20.6, 2.2);
  },
  sprites: {
    key: { d: 'gold', o: 'orange', y: 'yellow' },
    blocks: [`
      .........ddd... .........ddd...
      .......ddddddd. .......dddYddd.
      .....ddddYYdddd .....dddYYYYYdd
      ...dddddddddddd ...dddYYYYYYYYd
      .dddddddddddddd .dddddddddddddd
      ddddYYYYYYYYYYd ddddddddddddddd
      dYYYYYYYYYooYYd dddddddddYYdddd
      dYYooYYYYooooYd ddYYddddYYYYddd
      dYooooYYYooooYd dYYYYdddYYYYddd
      dYooooYYYYooYYd dYYYYddddYYdddd
      dYYooYYooYYYYYd ddYYddddddddddd
      dYYYYYYooYYdddd ddddddYYddddYYd
      dYYYYddddddd... ddddddYYddddYYd
      dddddd......... ddddddddddddddd
    `],
  },
});
