import { mountainRange } from '../../landscape/scenes.js';
import { subject } from '../kit.js';

export const mountains = subject({
  id: 'mountains',
  title: 'Mountains',
  setting: 'land',
  leastSide: 13,
  weight: 2,
  scene: mountainRange,
  sprites: {
    key: { a: 'slate', e: 'grey', w: 'white' },
    blocks: [`
      ..w....
      .www...
      .aaa.e.
      aaaaeee
      aaaaae1
    `, `
      ........11
      ...a....11
      ..aaa.....
      ..aaa..e..
      .aaaaaeee.
      .aaaaaeee.
      aaaaaaaeee
      aaaaaaaaee
      aaaaaaaaa2
    `],
  },
});
