import { type Colour, type Pen, subject } from '../kit.js';
import { portrait, pose, smile, standing } from './mammal-parts.js';

function head(pen: Pen, fur: Colour): void {
  const { fill, pale, tint, eye, at } = pen;
  fill('black').both().oval(6, -6.5, 2.5);
  pale(fur).both().oval(0, -0.5, 8.5, 7);
  tint('white').both().oval(0, 3.5, 4.5, 3);
  // stripes on the brow and the cheeks
  fill('black').both().box(0, -7, 0.5, -3).box(0, -5, 2.5, -4).box(6.3, -2, 8.5, -1)
    .poly([8.5, 0, 4.6, 1, 4.6, 2, 8, 2]);
  eye(3.5, -2, 0.85, 1.15).both();
  smile(at(0, 1));
}

function tail({ fill, tint, oneOf }: Pen, fur: Colour): void {
  fill(fur).solid().line(2, `M 2 0 C -4 0 -2 -5 ${oneOf([-3, -1.5])} -10`);
  tint('black').box(-5, -12, 0, -9).box(-5, -7, 0, -5);
}

function markings({ cut }: Pen): void {
  cut('black').poly([-4.5, 0, -2, 0, -2, 4, -3, 7]).poly([0, 0, 2, 0, 2, 5, 1, 8]).poly([5, 3, 7, 3, 7, 6, 6, 8]);
}

export const tiger = subject({
  id: 'tiger',
  title: 'Tiger',
  setting: 'land',
  leastSide: 18,
  draw({ fill, cut, vary }) {
    const cheek = vary(9.6, 10.6);
    fill('orange').both().oval(0, 11, 9, 8).oval(6.8, 3.2, 2.9).poly([5, 8, cheek, 13, 5, 18]);
    cut('black').both().line(0.9, [0, 4, 0, 7.5]).line(0.9, [0, 5.4, 2.6, 5.4]).line(0.9, [6.6, 11.5, 10, 10.8])
      .line(0.9, [6.3, 14, 10, 14.6]);
    cut('black').both().oval(7, 3, 0.9);
    cut('white').both().oval(0, 15, 3.8, 2.6).box(2.4, 8.6, 5, 10.2);
    fill('black').both().poly([-1.9, 12.3, 1.9, 12.3, 0, 15]).line(0.8, [0, 14, 0, 16, 1.8, 16]);
  },
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [standing, standing, portrait], { fur: 'orange', head, tail, markings });
  },
  dealtFrom: 20,
});
