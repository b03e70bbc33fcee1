import { expect, test } from 'vitest';
import { Canvas } from '../../../src/art/toolkit/canvas.js';
import { draftOf } from '../../../src/art/toolkit/draft.js';
import { paintSprite, spritesFor } from '../../../src/art/toolkit/sprite.js';
import { pictureRows } from '../../../src/core/puzzle/picture.js';
import { seededRandom } from '../../../src/support/random.js';

function variants(block, side, colours = 1) {
  const [sprite] = spritesFor({ key: { r: 'red', k: 'black' }, blocks: [block] }, side);
  const pictures = Array.from({ length: 30 }, (_, seed) => {
    const canvas = new Canvas({ width: side, height: side }, 'sky');
    paintSprite(
      canvas,
      sprite,
      { left: 0, top: 0, right: side, bottom: side },
      { random: seededRandom(seed), varied: true },
    );
    return pictureRows(draftOf(canvas, 'Test', colours).picture).join(' ');
  });
  return [...new Set(pictures)].sort();
}

test('an opening is empty in black and white, and coloured otherwise', () => {
  expect(variants('rrr\nrKr\nrrr', 3)).toEqual(['### #.# ###']);
  expect(variants('rrr\nrKr\nrrr', 3, 2)).toEqual(['aaa aba aaa']);
});

test('the cells of one digit come and go together', () => {
  expect(variants('1r1\nrrr\n.r.', 3)).toEqual(['### ### .#.', '.#. ### .#.']);
});

test('stretching keeps thin details thin and mirrored halves alike', () => {
  expect(variants('.r.\nrrr\n.r.', 5)).toEqual(['..#.. ..#.. ##### ..#.. ..#..']);
});

test('the largest sprites that fit are used', () => {
  const sheet = { key: { r: 'red' }, blocks: ['r. .r\nrr rr', 'rrr\nr..\nr..'] };
  expect([2, 3, 4].map((side) => spritesFor(sheet, side).length)).toEqual([2, 1, 1]);
});
