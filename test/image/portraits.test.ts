import { expect, test } from 'vitest';
import { pictureRows } from '../../src/core/puzzle/picture.js';
import { fieldOf } from '../../src/image/field.js';
import { Easel } from '../../src/image/mono/candidates.js';
import { portraitBox } from '../../src/image/photo/faces.js';
import { Scene } from '../../src/image/scene/scene.js';

const SIZE = { width: 200, height: 200 };
const WHOLE = { left: 0, top: 0, ...SIZE };

/** Points on an ellipse, clockwise from its left end, over a number of half turns. */
const arc = (count, x, y, across, down, halves = 2) =>
  Array.from({ length: count }, (_, at) => {
    const angle = (halves * Math.PI * at) / (halves === 2 ? count : count - 1);
    return [x - across * Math.cos(angle), y - down * Math.sin(angle)];
  });

/** A face 100 pixels wide, with its eyes at 80,90 and 120,90. */
const FACE = [
  ...arc(17, 100, 90, 50, -70, 1),
  ...[80, 120].flatMap((x) => arc(5, x, 78, 12, 4, 1)),
  ...[92, 100, 108, 114].map((y) => [100, y]),
  ...arc(5, 100, 118, 8, -2, 1),
  ...[80, 120].flatMap((x) => arc(6, x, 90, 9, 3)),
  ...arc(12, 100, 136, 18, 6),
  ...arc(8, 100, 136, 14, 1),
];

/** A blank face of one grey under black hair, so that every feature must come from the landmarks. */
function drawn(skin, isDark = () => false) {
  const place = (pixel) => [pixel % 200, Math.floor(pixel / 200)];
  const cutout = fieldOf(SIZE, (pixel) =>
    Number(Math.hypot((place(pixel)[0] - 100) / 52, (place(pixel)[1] - 92) / 70) < 1),
  );
  const data = new Uint8Array(4 * 200 * 200).map((_, at) =>
    at % 4 === 3 ? 255 : place(at >> 2)[1] < 50 || isDark(...place(at >> 2)) ? 8 : skin,
  );
  const scene = new Scene({ ...SIZE, data, cutout, photo: { faces: [FACE], box: WHOLE } });
  const controls = { size: { width: 50, height: 50 }, crop: 'none', colours: 1, invert: false };
  return pictureRows(new Easel(scene, controls, false).suitedCandidates()[0].picture);
}

test.each([230, 140, 70])('skin of the level %i is paper, with dark hair, eyes and mouth', (skin) => {
  const rows = drawn(skin);
  const at = (x, y) => rows[Math.floor(y / 4)][Math.floor(x / 4)];
  expect([at(100, 36), at(80, 90), at(120, 90), at(100, 134)]).toEqual(['#', '#', '#', '#']);
  expect([at(72, 112), at(128, 112), at(100, 66)]).toEqual(['.', '.', '.']);
});

test.each([
  ['none', () => false, '.', '.'],
  ['clear', (x, y) => Math.abs(x - 100) < 8 && y === 89, '.', '#'],
  ['dark', (x, y) => Math.abs(Math.abs(x - 100) - 20) < 12 && Math.abs(y - 92) < 8, '#', '#'],
])('glasses are drawn as the photo shows them: %s', (_, isDark, lens, rim) => {
  const rows = drawn(200, isDark);
  expect([17, 32].map((x) => rows[24][x] + rows[25][x])).toEqual([lens + rim, lens + rim]);
});

test('a portrait takes in a second face, and what is held beside a head', () => {
  const small = (left) => FACE.map(([x, y]) => [left + x / 4, 40 + y / 4]);
  const rightOf = (faces, mask) => {
    const { left, width } = portraitBox(faces, mask, WHOLE);
    return left + width;
  };
  const pet = fieldOf(SIZE, (pixel) => Number(Math.hypot((pixel % 200) - 80, pixel / 200 - 62) < 12));
  expect(rightOf([small(20)])).toBeLessThan(70);
  expect(rightOf([small(20), small(90)])).toBeGreaterThan(128);
  expect(rightOf([small(20)], pet)).toBeGreaterThan(91);
});
