import { arc, subject } from '../kit.js';

export const bell = subject({
  id: 'bell',
  title: 'Bell',
  setting: 'plain',
  leastSide: 13,
  style: 'ornament',
  themes: ['christmas'],
  draw({ fill, cut, erase, vary, oneOf }) {
    const metal = oneOf(['gold', 'gold', 'tan']);
    const waist = vary(4.8, 5.8);
    fill('red').oval(0, 1.8, 2.2);
    erase().from(17).oval(0, 1.7, 0.8);
    const lip = [waist + 0.8, 13, 9, 16, 9, 17.2, -9, 17.2, -9, 16, -waist - 0.8, 13];
    fill(metal).poly([...arc(0, 8.5, waist, 5.3, -0.25, 0.25), ...lip]);
    fill('brown').oval(vary(-2.5, 2.5), 18.4, 2, 1.9);
    cut('cream').curve(0.9, [-1.6, 5.8, -3, 7, -3.2, vary(9.5, 11.5)]);
    cut('red').from(vary(12, 20)).line(0.7, [-5, 14.4, 5, 14.4]);
  },
  sprites: {
    key: { d: 'gold', r: 'red', u: 'brown', w: 'white' },
    blocks: [`
      ....rr....
      ...dddd...
      ..dddddd..
      ..dWdddd..
      ..dWdddd..
      ..dddddd..
      .dddddddd.
      dddddddddd
      1........1
      ....uu....
    `],
  },
});
