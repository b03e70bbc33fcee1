import { BRIGHT, subject } from '../kit.js';

export const wateringCan = subject({
  id: 'watering-can',
  title: 'Watering can',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  themes: ['spring'],
  draw({ fill, oneOf }) {
    const tin = oneOf(['green', 'teal', 'blue', 'red']);
    fill(tin).solid().line(1, [3, 6.5, 0.5, 6.5, 0.5, 10.5, 3, 11.5]).line(1, 'M 3.5 5 C 3.5 -1 8.5 -1 8.5 5');
    fill(tin).solid().line(2, [9, 11.6, 13, 5], 1.4);
    fill('gold').solid().poly([12, 6, 11.4, 2, 15.4, 5.4]);
    fill(tin).box(3, 5, 9.4, 13.4);
  },
  detailed({ fill, pale, at, oneOf, vary }) {
    const [tin, trim] = oneOf([['green', 'pine'], ['blue', 'navy'], ['red', 'brick']]);
    const reach = vary(6.4, 9.4);
    // handles, spout and rose
    fill(trim).solid().line(1.6, `M 5 10.6 C ${vary(-3, -1.6)} 8 -1.6 19 5 20`)
      .line(1.6, 'M 6.4 8 C 6 -1 15 -1 14.6 8');
    fill(trim).solid().line(vary(2.4, 3.4), [16, 20, 22.4, reach + 0.6], 2);
    at(22.6, reach, { turns: 0.125 }).fill('gold').solid().both().poly([0, 1, 1.2, 1, 3.8, -3, 0, -4]);
    // the can, with a drop on its label
    fill(tin).solid().poly('M 4.6 7.6 L 16.4 7.6 L 17.4 22.4 Q 10.5 24.6 3.6 22.4');
    pale('white').poly([6.2, 10, 14.8, 10, 15.4, 21.4, 5.6, 21.4]);
    at(10.5, 15.4).fill('blue').solid().both().poly('M 0 -3.8 C 3.8 1 3 3.6 0 3.6');
  },
  sprites: {
    key: { w: 'white', x: BRIGHT, y: 'gold' },
    blocks: [`
      ..xxx.....
      .xx.xx..xx
      .x...x..xx
      .xxxxx.xx.
      .xxxxxxx..
      .xWxxxx...
      .xWxxx....
      .xxxxx....
    `, `
      ...............
      ...xxxx........
      ..xx..xx....yy.
      ..x....x....yyy
      ..x....x....yyy
      ..xxxxxxx..xx..
      xxxxxxxxx..xx..
      x.xWxxxxx.xx...
      x.xWxxxxxxxx...
      x.xWxxxxxxx....
      xxxxxxxxxx.....
      ..xxxxxxx......
      ..xxxxxxx......
      ...............
      ...............
    `],
  },
});
