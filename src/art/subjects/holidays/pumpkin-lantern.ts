import { subject } from '../kit.js';

export const pumpkinLantern = subject({
  id: 'pumpkin-lantern',
  title: 'Pumpkin lantern',
  setting: 'plain',
  leastSide: 15,
  detailedFrom: 20,
  style: 'plant',
  season: { from: '10-15', to: '10-31' },
  themes: ['halloween'],
  draw({ fill, at }) {
    fill('green').solid().line(1.8, [7.5, 4, 7.5, 1.6, 9.4, 0.6]);
    const face = at(7.5, 0);
    face.fill('orange').solid().both().oval(2.6, 9, 4.9, 6);
    face.cut('yellow').both().poly([1.2, 8.4, 3, 5.2, 5, 8.4]).poly([0, 10.6, 2, 10.8, 5.2, 9.8, 3.4, 13, 0, 13]);
    face.fill('orange').solid().box(-0.5, 10, 0.5, 11.6);
  },
  detailed({ fill, pale, at, vary, chance, oneOf }) {
    const isLight = chance(0.6);
    const hasHat = isLight || chance(0.4);
    if (!hasHat) {
      pale('lime', 'green').poly('M 11 7 Q 8 -1 0.5 2 Q 2 9 11 7'); // leaf
      fill('pine').solid().poly('M 10 10 Q 10 3 14 1 L 16 3 Q 13.5 5 14.5 10'); // stalk
    }
    if (isLight) fill('brick').solid().oval(vary(4.5, 7.5), 16.4, 7.5, 8.6); // shade
    if (isLight && chance(0.4)) fill('pine').solid().line(2, [0, 25, 25, 25]); // ground
    (isLight ? pale('orange', 'brick') : fill('orange').solid()).oval(8, 16, 7.5, 9).oval(17.5, 16, 7.5, 9);
    if (hasHat) {
      const hat = at(11.5, 7.4, { turns: oneOf([-0.03, -0.015]) });
      const felt = isLight ? hat.fill('purple').solid() : hat.pale('lilac', 'purple');
      felt.poly('M -6.5 0 Q -4 -6 0 -8 Q 4 -9 9 -5.6 L 4 -5 L 6.5 0');
      hat.fill('purple').solid().line(1.8, [-11, 0, 11, 0]);
    }
    const face = at(oneOf([13, 13.5]), 0);
    face.cut('brown').both().poly('M 1.8 14.6 L 4.6 10.6 L 7.4 14.6').poly([0, 14.4, 1.5, 16.4, 0, 16.4]);
    // a grin with two teeth
    face.cut('brown').both().poly('M 0 18.2 L 1.8 18.2 L 1.8 19.6 L 3.8 19.6 L 3.8 18 L 8 16.6 Q 6.6 22.4 0 22.2');
  },
  sprites: {
    key: { g: 'green', o: 'orange', u: 'brown', y: 'yellow' },
    blocks: [`
      ....gg....  .....gg...
      ....g.....  ....gg....
      .ooooooo..  ..oooooo..
      ooYoooYoo.  .oooooooo.
      oYYoooYYo.  ooYYooYYoo
      ooooooooo.  oooooooooo
      oYoooooYo.  oYooooooYo
      ooYYYYYoo.  ooYYooYYoo
      .ooooooo..  .ooYYYYoo.
      ..ooooo...  ..oooooo..
    `, `
      .......ggg..... ........gg.....
      .......gg...... .......gg......
      ..oooo.gg.ooo.. ...ooooggooo...
      .ooooooooooooo. .oooOOOoOOOooo.
      ooooYoooooYoooo ooOOOOOOOOOOOoo
      oooYYYoooYYYooo oOOOuOOOOOuOOOo
      ooYYYYYoYYYYYoo oOOuuuOOOuuuOOo
      ooooooooooooooo oOOOOOOOOOOOOOo
      oooooooYooooooo oOOOOOOuOOOOOOo
      ooYoooooooooYoo oOuuOOOOOOOuuOo
      ooYYYoYYYoYYYoo oOOuuuOuOuuuOOo
      oooYYYYYYYYYooo ooOOuuuuuuuOOoo
      .oooYYYoYYYooo. .ooOOOOOOOOOoo.
      ..ooooooooooo.. ..oooOOoOOooo..
      ...oooo.oooo... ....ooooooo....
    `],
  },
});
