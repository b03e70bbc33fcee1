import { type Colour, FUR, type Pen, subject } from '../kit.js';
import { portrait, pose, sitting, smile, standing } from './mammal-parts.js';
import { legs } from './parts.js';

function seated({ fill, eye, cut, tint, vary, oneOf, chance }: Pen): void {
  const fur = oneOf(FUR);
  const chin = vary(9, 10.5);
  const haunch = vary(5, 6.2);
  fill(fur).solid().both().oval(0, (chin + 2.5) / 2, 5.4, (chin - 2.5) / 2).poly([1.2, 3.6, 5.2, -0.8, 5.2, 6]);
  fill(fur).solid().both().blob([-2.5, 8, 2.5, 8, haunch, 15, haunch, 21, -haunch, 21, -haunch, 15])
    .box(0, 18, 4.5, 21);
  fill(fur).solid().curve(1.7, [3, 20, 10, 20, 10, 15, vary(8, 10), 12, vary(9, 12), vary(7, 10)]);
  tint('white').both().oval(0, 13, 1.5, 2.5);
  eye(2.3, chin - 4, 0.75).both();
  cut('pink').from(18).both().box(0, chin - 2.2, 0.4, chin - 1.4);
  if (chance(0.6)) cut('sand').both().line(0.8, [1.6, 16.5, 1.6, 19.5]);
  fill('black').from(28).both().line(0.5, [5, chin - 3, 7.5, chin - 3.5]).line(0.5, [4.5, chin - 1.8, 7, chin - 1]);
}

function walking(pen: Pen): void {
  const { fill, eye, vary, oneOf } = pen;
  const fur = oneOf(FUR);
  const top = vary(2, 4.5);
  fill(fur).solid().oval(9, 12.5, 7, vary(2.8, 3.5)).oval(16, top + 5.2, 4.6, 3.5);
  fill(fur).solid().poly([11.5, top + 5, 11.5, top - 1.8, 15.5, top + 3])
    .poly([20.5, top + 5, 20.5, top - 1.8, 16.5, top + 3]);
  fill(fur).solid().curve(1.6, [3.5, 12, 0.5, 9, 0.5, 4, vary(1, 5), vary(1, 3)]);
  legs(pen, fur, [3, 6.3, 11.4, 14.7], 13, 1.7);
  eye(14.2, top + 5);
  eye(17.8, top + 5);
}

function face({ fill, cut, tint, vary, oneOf }: Pen): void {
  const fur = oneOf(FUR);
  const gaze = vary(1.2, 2);
  fill(fur).solid().both().oval(0, 11.8, 8, vary(6.2, 7.8)).poly([1.5, 6, vary(5.5, 8.5), vary(-0.5, 2), 8, 10]);
  fill('black').both().line(0.8, [7, 12.2, 10.5, 11.2]).line(0.8, [6, 15, 10.5, 16]);
  tint('white').both().oval(0, 15, 3.4, 2.6);
  cut('yellow').both().oval(3.6, 10, 1.6, gaze);
  fill('black').from(20).both().line(0.8, [3.6, 9.3, 3.6, 10.7]);
  cut('pink').both().poly([-1.4, 12.8, 1.4, 12.8, 0, 14.6]);
  cut('pink').from(18).both().curve(0.7, [0, 14.5, 1.3, 16, 2.8, 15.2]);
  cut('pink').from(24).both().poly([4, 5.5, 6, 3, 6.4, 6.8]);
}

function tail({ fill, oneOf }: Pen, fur: Colour): void {
  fill(fur).solid().solid().line(2, `M 2 0 C -5 0 -2.5 -5 -2 -8 Q -2 -10 ${oneOf([-3.5, -2])} -11`);
}

function markings({ cut }: Pen): void {
  cut('brown').box(-4, 1, -2, 5).box(0, 1, 2, 6);
}

function head(pen: Pen, fur: Colour): void {
  const { part, pale, fill, cut, eye, oneOf } = pen;
  const pattern = oneOf(['plain', 'tabby', 'cap', 'cap']);
  const skull = pattern === 'plain' ? part(fur) : pale(fur);
  skull.both().oval(0, 0, 8.5, 6).poly('M 1.5 -5 L 6 -9 L 7.5 -9 L 8 -1');
  if (pattern === 'tabby') cut('brown').both().box(0, -6, 0.5, -3).poly([2, -6, 8, -11, 8, -3]);
  if (pattern === 'cap') cut('slate').both().poly([0, -10, 9, -10, 9, -1, 6, -4, 2, -4, 0, -5.5]);
  eye(3.5, -1.5, 0.85, 1.15).both();
  smile(pen);
  // whiskers
  fill('black').both().line(0.8, 'M 6 0.5 L 9.4 0.5').line(0.8, 'M 6 2.5 L 9.4 2.5');
}

export const cat = subject({
  id: 'cat',
  title: 'Cat',
  setting: 'land',
  leastSide: 13,
  weight: 2,
  draw: (pen) => pen.oneOf([seated, walking, face])(pen),
  detailedFrom: 20,
  detailed(pen) {
    pose(pen, [sitting, sitting, sitting, standing, portrait], { fur: pen.oneOf(['orange', 'grey',
      'tan']), head, tail, markings });
  },
  sprites: {
    key: { f: FUR, i: 'pink', k: 'black', w: 'white', y: 'yellow' },
    blocks: [`
      f.f..  f...f  f.f.1  f.f..
      fff.1  fffff  fff.f  fff.f
      fff.f  fYfYf  fffff  .f..f
      .ffff  fffff  .ffff  .ffff
      2fff.  .f1f.  .f2.f  1fff2
    `, `
      f...f..  f.....f
      fffff..  ff...ff
      fYfYf.1  fffffff
      fffff.f  fYfffYf
      .fff..f  fffffff
      .ffff.f  1ffIff1
      2ffffff  .fffff.
    `, `
      f...f.....  f...f.....  .f......f.  ..f...f...
      ff.ff...1f  ff.ff...f1  .ff....ff.  ..ff.ff...
      fffff....f  fffff...f.  .ffffffff.  ..fffff...
      fYfYf....f  fYfYf...f.  .fWWWWWWf.  ..fYfYf...
      fffff....f  fffff...ff  ffWkWWkWff  ..fffff.ff
      .ffffffff.  .fff.....f  .fWkWWkWf.  ...fff..f.
      ..fffffff.  .ffff2...f  ffWWWWWWff  ..fffff.f.
      ..fffffff.  .fffff2..f  .fWWiiWWf.  ..fffff.ff
      ..f.2.2.f.  .f.ffff.ff  .ffWWWWff.  .fffffff.f
      ..f.2.2.f.  ff.ffffff.  ..ffffff..  .fffffffff
    `, `
      .f.....f.......  .ff.........ff.  .ff...f.....f..
      .ff...ff.......  .fff.......fff.  ff....ff...ff..
      .fffffff.......  .ffff.....ffff.  f.....fffffff..
      .fffffff....ff.  .fffffffffffff.  f.....fWWWWWf..
      ffYfffYff..fff.  .fWWWWWWWWWWWf.  f....ffWkWkWff.
      ffYfffYff..ff..  .fWWWWWWWWWWWf.  ff...fWWkWkWWf.
      ffffIffff..ff..  .fWWkkWWWkkWWf.  .f...ffWWWWWff.
      .fffffff...fff.  .fWWkkWWWkkWWf.  .ff...ffWiWff..
      ..fffff.....ff.  fffWWWWWWWWWfff  ..ffffffffff...
      ..ffffff.....ff  .fWWWWiiiWWWWf.  ..ffffffffff...
      ..fffffff....ff  fffWWWWkWWWWfff  ..ffffffffff...
      ..ffffffff...ff  .fWWWkkWkkWWWf.  ..ffffffffff...
      ..ffWffffff.fff  .ffWWWWWWWWWff.  .fff.f...f.ff..
      ..ffWfffffffff.  ..fffWWWWWfff..  .ff..f...f.ff..
      .fffWffffffff..  ....fffffff....  .ff..ff..f.fff.
    `],
  },
});
