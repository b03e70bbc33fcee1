import sharp from 'sharp';
import { expect, test } from 'vitest';
import { parsePicture } from '../../src/core/puzzle/picture.js';
import { METHOD_NAMES } from '../../src/image/mono/methods.js';
import { patchesOf } from '../../src/image/patches.js';
import { titleOf } from '../../src/image/title.js';
import { seededRandom } from '../../src/support/random.js';
import { boot, converted, difference, drawing, pixelArt } from '../helpers/images.js';
import { HEART } from '../helpers/pictures.js';

const DOG = ['.##......', '####....#', '..#######', '..######.', '..#...#..', '.##..##..'];
const filledCount = ({ solution }) => solution.join('').replaceAll('.', '').length;

test.each([
  ['as drawn', {}, 9, 'png'],
  ['enlarged', {}, 288, 'png'],
  ['enlarged by a fraction', { margin: 1 }, 83, 'png'],
  ['enlarged far, light on dark', { margin: 4, ink: [90, 255, 90], paper: [0, 0, 0] }, 1700, 'png'],
  ['white on transparent', { margin: 1, ink: [255, 255, 255, 255], paper: [0, 0, 0, 0] }, 44, 'png'],
  ['saved as a JPEG', { margin: 2, ink: [200, 30, 30], paper: [250, 240, 200] }, 260, 'jpg'],
])('pixel art %s is kept exactly', async (_, look, width, type) => {
  const puzzle = await converted(pixelArt(DOG, look).resize({ width, kernel: 'nearest' }), {}, `art.${type}`);
  expect(puzzle).toMatchObject({ solution: DOG, source: { method: 'exact', fidelity: 1, changedCells: 0 } });
});

test('pixel art that does not fit is scaled down', async () => {
  expect(await converted(pixelArt(DOG), { size: 6 })).toMatchObject({ width: 6, height: 4 });
  expect(await converted(pixelArt(DOG), { size: 6, method: 'exact' })).toMatchObject({ reason: 'wrong-method' });
});

test('with no changes allowed, pixel art that needs a guess is rejected', async () => {
  const art = () => pixelArt(['##..', '##..', '..##', '..##'], { margin: 1 });
  expect(await converted(art(), { maxChanges: 0 })).toMatchObject({ reason: 'unrepairable' });
});

test.each([
  ['light on dark', '#fff', '#000'],
  ['white on transparent', '#fff', 'none'],
  ['pale on white', '#fe8', '#fff'],
  ['red on a green as light', '#e04040', '#2a9d2a'],
])('a subject that is %s is what gets filled', async (_, colour, ground) => {
  expect(difference(await converted(drawing(boot(colour), ground)), await converted(drawing(boot())))).toBeLessThan(
    0.03,
  );
});

test.each(METHOD_NAMES.slice(1))('%s fits the subject in proportion, with no empty border', async (method) => {
  const { solution, width, height, source } = await converted(drawing(boot()), { method, size: '28x40' });
  expect([width, height, source.method]).toEqual([28, 20, method]);
  const sides = [solution[0], solution.at(-1), solution.map((row) => row[0]), solution.map((row) => row.at(-1))];
  expect(sides.every((side) => side.includes('#'))).toBe(true);
});

test('detail inside a silhouette is carved back, and the reveal has its colours', async () => {
  const { solution, reveal } = await converted(
    drawing(`${boot('#cc0000')}<circle cx="115" cy="195" r="30" fill="#ffff00"/>`, 'none'),
  );
  const colourAt = (x, y) => reveal.palette[Number.parseInt(reveal.grid[y][x], 16)];
  expect([solution[10][4], solution[10][10]]).toEqual(['.', '#']);
  expect([colourAt(4, 10), colourAt(10, 10), colourAt(19, 0)]).toEqual(['#ffff00', '#cc0000', '#ffffff']);
});

test('hairlines stay connected', async () => {
  const chair = '<path fill="none" stroke="#000" stroke-width="1.5" d="M120 20V280M120 160H280V280M120 220L280 160"/>';
  const picture = parsePicture((await converted(drawing(chair))).solution);
  expect(picture.height).toBe(20);
  expect(patchesOf(picture, (cell) => picture.cells[cell] === 1)).toHaveLength(1);
});

test('a thin diagonal subject is turned, unless it must stay as it is', async () => {
  const pencil = () => drawing('<path d="M70 285L80 245L310 15L340 45L110 275Z"/>');
  expect(Math.abs((await converted(pencil())).source.turned)).toBeGreaterThanOrEqual(20);
  expect(await converted(pencil(), { maxChanges: 0 })).toMatchObject({ reason: 'unrepairable' });
});

function noise(width, height, least, range) {
  const random = seededRandom('noise');
  const data = Buffer.from(Array.from({ length: width * height }, () => least + range * random()));
  return sharp(data, { raw: { width, height, channels: 1 } });
}

test.each([
  ['fog', () => noise(6, 5, 150, 60).resize(600, 500).blur(20), 'no clear edges'],
  ['fine texture', () => noise(400, 400, 0, 255), 'larger --size'],
  ['coarse texture', () => noise(40, 40, 0, 255).resize(600, 600), 'larger --size'],
])('%s is rejected with advice, and only doubtful with no floor', { tags: 'slow' }, async (_, make, advice) => {
  expect(await converted(make(), { size: 20 })).toMatchObject({
    reason: 'low-fidelity',
    message: expect.stringContaining(advice),
  });
  expect((await converted(make(), { size: 20, minFidelity: 0, maxChanges: '20%' })).source.doubtful).toBe(true);
});

test('a higher threshold fills lighter parts', async () => {
  const image = () => drawing(`${boot('#999')}<path d="M60 50H110V210H340V250H60Z" fill="#222"/>`);
  const [low, high] = [await converted(image(), { threshold: 90 }), await converted(image(), { threshold: '80%' })];
  expect([low.source.method, low.solution[8][6], high.solution[8][6]]).toEqual(['global', '.', '#']);
  expect(filledCount(high)).toBeGreaterThan(filledCount(low));
});

test('invert swaps filled and empty', async () => {
  const { solution } = await converted(pixelArt(['..#..', '.###.', '#####', '.###.', '.###.']), { invert: true });
  expect(solution).toEqual(['##.##', '#...#', '.....', '#...#', '#...#']);
});

test.each([['0,0,70,70'], ['0,0,50%,100%'], ['70x70+0+0'], [[0, 0, 70, 70]]])(
  'the crop %j picks one of two subjects',
  async (crop) => {
    const pair = pixelArt(
      HEART.map((row) => `${row}..#####`),
      { margin: 1 },
    ).resize({ width: 140, kernel: 'nearest' });
    expect((await converted(pair, { crop })).solution).toEqual(HEART);
  },
);

test('a crop outside the image is rejected with the size', async () => {
  expect((await converted(drawing(boot()), { crop: '500,0,10,10' })).message).toContain('400×300');
});

test.each([
  ['pets/red_fox-02.JPG', 'Red fox 02'],
  ['e\u0301te\u0301  (1).jpeg', 'Été (1)'],
  ['St. Ives', 'St. Ives'],
  ['猫.png', '猫'],
  ['_.png', undefined],
])('%s has the title %s', (file, title) => expect(titleOf(file)).toBe(title));
