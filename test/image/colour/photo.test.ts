import { expect, test } from 'vitest';
import { cluesOf } from '../../../src/core/puzzle/clues.js';
import { colourName } from '../../../src/core/puzzle/palette.js';
import { ColourEasel } from '../../../src/image/colour/easel.js';
import { fieldOf } from '../../../src/image/field.js';
import { Scene } from '../../../src/image/scene/scene.js';
import { colourDistance, labOf } from '../../../src/support/colour.js';
import { seededRandom } from '../../../src/support/random.js';

const SIZE = { width: 180, height: 180 };
const EYES = [63, 117].map((x) => [x, 75]);
const within = (radius, x, y, [cx, cy] = [90, 90]) => Math.hypot(x - cx, y - cy) < radius;

/** A grainy photo, with a round subject cut out unless it is `whole`. */
function painted(colourAt, { colours = 5, whole = false, grain = 60 } = {}) {
  const random = seededRandom('grain');
  const data = new Uint8Array(4 * 180 * 180).fill(255);
  for (let pixel = 0; pixel < 180 * 180; pixel++) {
    const noise = grain * (random() - 0.5);
    data.set(
      Uint8ClampedArray.from(colourAt(pixel % 180, Math.floor(pixel / 180)), (level) => level + noise),
      4 * pixel,
    );
  }
  const cutout = whole ? undefined : fieldOf(SIZE, (pixel) => Number(within(80, pixel % 180, Math.floor(pixel / 180))));
  const controls = { size: { width: 30, height: 30 }, crop: whole ? 'none' : 'auto', colours, invert: false };
  return new ColourEasel(
    new Scene({ ...SIZE, data, cutout, photo: { faces: [] } }),
    controls,
    false,
  ).suitedCandidates()[0].picture;
}

/** Brown, lit from the top, with two small eyes, on a lawn. */
function animal(x, y) {
  if (!within(80, x, y)) return [70, 140, 50];
  return EYES.some((eye) => within(3, x, y, eye)) ? [25, 15, 10] : [200 - y / 3, 150 - y / 3, 100 - y / 3];
}

test.each([2, 5, 8])('a photo in %i colours has no more, and any two stand apart', (colours) => {
  const { palette, background } = painted(animal, { colours });
  const hues = [background, ...palette];
  expect(palette.length).toBeLessThanOrEqual(colours);
  for (const [at, one] of hues.entries()) {
    for (const other of hues.slice(0, at)) expect(colourDistance(one, other)).toBeGreaterThanOrEqual(0.1);
  }
});

test('grain is flattened into short clues, and the eyes stay', () => {
  const picture = painted(animal);
  const { rows, columns } = cluesOf(picture);
  expect([...rows, ...columns].flat().length / 60).toBeLessThan(4);
  const lightAt = (x, y) => labOf(picture.palette[picture.cells[30 * y + x] - 1])[0];
  for (const [x, y] of EYES.map((eye) => eye.map((place) => Math.floor(((place - 10) * 30) / 160)))) {
    const darkest = Math.min(lightAt(x, y), lightAt(x - 1, y), lightAt(x + 1, y));
    expect(darkest).toBeLessThan(lightAt(15, y) - 0.2);
  }
});

test('a small part of a rare hue gets a colour before one more shade does', () => {
  const lamp = (x, y) => (within(7, x, y, [120, 120]) ? [220, 50, 40] : [250 - y, 250 - y, 250 - y]);
  expect(painted(lamp, { colours: 4 }).palette.map(colourName)).toContain('red');
});

test('the lawn tints the background, and none of the subject', () => {
  const { palette, background } = painted(animal);
  expect(colourName(background)).toMatch(/green/);
  expect(palette.map(colourName).join()).not.toMatch(/green/);
});

test('a scene with no subject keeps its whole frame, and uses the background as one more colour', () => {
  const scene = (x, y) => (within(35, x, y) ? [220, 40, 30] : y < 90 + x / 4 ? [110, 170, 240] : [30, 100, 40]);
  const { width, height, palette, background } = painted(scene, { colours: 2, whole: true, grain: 120 });
  expect([width, height]).toEqual([30, 30]);
  expect([background, ...palette].map(colourName).toSorted()).toEqual(['green', 'light blue', 'red']);
});
