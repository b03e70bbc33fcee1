import { subject } from '../kit.js';
import { figure, haircut, limb, smilingHead } from './figure-parts.js';

export const weightlifter = subject({
  id: 'weightlifter',
  title: 'Weightlifter',
  setting: 'plain',
  leastSide: 16,
  draw({ at, oneOf }) {
    const man = at(7.5, 0);
    man.fill('grey').solid().both().box(0, 2, 7.5, 3);
    man.fill('black').both().box(5.5, 0, 7.5, 5);
    man.fill('tan').solid().both().box(0, 4, 1.5, 6.4).box(0, 6, 0.5, 8).box(3.5, 3, 4.5, 8).box(0, 7, 4, 9)
      .line(2, [1, 11.5, 3.5, 12, 3.5, 14]);
    man.fill(oneOf(['red', 'blue'])).solid().both().box(0, 8, 2.5, 10).box(0, 10, 1.5, 12);
  },
  detailed(pen) {
    const { fill, at, oneOf } = pen;
    const { skin, hair, shirt } = figure(pen);
    // Barbell and arms
    const bar = at(12.5, 3.5);
    const [elbow, plate] = [oneOf([8.6, 9.6, 10.4]), oneOf([2.5, 3.5])];
    bar.fill(skin).solid().both().line(1.7, [3.5, 14.5, elbow, 12.5, elbow, 8, 6, 0]);
    bar.fill('slate').solid().both().box(0, -0.5, 12.5, 0.5);
    bar.pale('grey').both().box(7.5, -plate, 11.5, plate);
    // One leg is braced, and the other lunges
    limb(pen, skin, [11, 21.5, oneOf([6, 7]), 24, 3, 24], 2);
    limb(pen, skin, [14, 21.5, 20, 21, 19, 24, 22, 24], 2);
    fill(shirt).poly([7.5, 16, 17.5, 16, 15.5, 23, 9.5, 23]);
    haircut(smilingHead(pen, 12.5, 11.5, skin), hair);
  },
  sprites: {
    key: { e: 'grey', j: 'skin', k: 'black', r: 'red' },
    blocks: [`
      kk......kk
      kkeeeeeekk
      kkj....jkk
      ..j.jj.j..
      ..j.jj.j..
      ..rrrrrr..
      ...rrrr...
      ...rrrr...
      ..jj..jj..
      .jjj..jjj.
    `, `
      .kk.........kk.
      kkkeeeeeeeeekkk
      kkk.j.....j.kkk
      .kk.j.kkk.j.kk.
      ....j.jjj.j....
      ...jj.jjj.jj...
      ...jj..j..jj...
      ...jjrrrrrjj...
      ....rrrrrrr....
      .....rrrrr.....
      .....rrrrr.....
      ....jjrrrjj....
      ...jjj...jjj...
      ...jj.....jj...
      ..kkk.....kkk..
    `],
  },
});
