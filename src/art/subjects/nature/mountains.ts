import { subject } from '../kit.js';

export const mountains = subject({
  id: 'mountains',
  title: 'Mountains',
  setting: 'land',
  leastSide: 13,
  dealtFrom: 13,
  weight: 2,
  draw({ at, frame, oneOf }) {
    frame(0, 0, 15, 15);
    const far = at(11.5, oneOf([4, 5]));
    far.fill('grey').solid().poly([0, 0, 6, 11, -6, 11]);
    const near = at(5.5, 1);
    near.pale('white', 'slate').both().poly([0, -0.5, 8.5, 14, 0, 14]);
    near.fill('slate').solid().both().poly([0, 6, 2, 8.4, 4, 6.4, 8.5, 14, 0, 14]);
  },
  detailed({ fill, at, frame, vary, chance, oneOf }) {
    frame(0, 0, 25, 25);
    if (chance(0.6)) fill('gold').oval(21, 3.5, 3.5); // sun
    // The far peak is dark under its snow
    const far = at(oneOf([17.5, 18.5]), oneOf([7, 8]));
    far.pale('white', 'grey').poly([0, 0, 7.4, 13, -7.4, 13]);
    far.fill('grey').solid().poly([-4, 7, -2, 8.6, 0, 6.4, 2, 8.6, 4, 7, 7.4, 13, vary(4, 7), 15.5, -7.4, 15.5]);
    // The near one is dark, or lit from one side
    const near = at(vary(10, 11), oneOf([1, 2]));
    const foot = 23;
    const snowLine = [-4.4, 9, -2.4, 11.5, 0, 8.5, 2.4, 11.5, 4.4, 9];
    near.pale('white', 'slate').poly([0, 0, 10.5, foot, -10.5, foot]);
    if (chance(0.3)) near.fill('slate').solid().poly([...snowLine, 10.5, foot, -10.5, foot]);
    else near.fill('slate').solid().poly([...snowLine, 5.2, 11.4, 2.4, 13.6, 0, 11, -2.4, 13.6])
      .poly([-4.4, 9, -2.4, 11.5, -4.6, 14, -4.6, 17, -7, foot, -10.5, foot]);
  },
  sprites: {
    key: { a: 'slate', e: 'grey', w: 'white' },
    blocks: [`
      ..w....
      .www...
      .aaa.e.
      aaaaeee
      aaaaae1
    `, `
      ...a......
      ..aaa.....
      ..aWa.....
      .aaWaaWe..
      .aWWWaeee.
      aaWaWaaWe.
      aaaaaaaWee
      aaaaaaaaee
      aaaaaaaaee
    `, `
      .....a......... .....a.........
      ....aaa........ ....aaa........
      ....aWa........ ...aaWaa.......
      ...aaWaa....... ...aWWWa...e...
      ...aWWWa...e... ..aaWWWaa.eee..
      ..aaWWWaa.eee.. ..aWWaWWa.eWe..
      ..aWWaWWa.eWe.. .aaaaaaaaaeWee.
      .aaWaaaWaaeWee. .aWaaWWaaaWWWe.
      .aaaaaaaaaWWWe. aaWWWWWWaaaWeee
      aaaaaaaaaaaWeee aWWWWWWaaaaeeee
      aaaaaaaaaaaWeee aWWWWWWWaaaaeee
      aaaaaaaaaaaaWee aWWWWWWWWaaaeee
      aaaaaaaaaaaaWee aaaaaaaaaaaaaee
    `],
  },
});
