import { subject } from '../kit.js';

export const maracas = subject({
  id: 'maracas',
  title: 'Maracas',
  setting: 'plain',
  leastSide: 15,
  dealtFrom: 17,
  draw({ at, oneOf }) {
    for (const [x, top, paint] of [[3.5, 0, 'red'], [12.5, oneOf([1, 2]), 'green']] as const) {
      const maraca = at(x, top);
      maraca.fill('tan').solid().both().box(0, 7, 0.5, 13).box(0, 11, 1.5, 13);
      maraca.fill(paint).solid().both().oval(0, 4, 3.5, 4);
      maraca.cut('yellow').both().box(0, 2, 1.5, 3).box(0, 4, 2.5, 5);
    }
  },
});
