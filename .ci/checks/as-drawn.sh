# Drawings, sprites and phone photos keep their own colours and lines, and other programs' puzzle files read rightly.
source .ci/common.sh

node --input-type=module - "$PWD/dist/index.js" "$DATA/as-drawn" "$SCRATCH" <<'SCRIPT'
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';

const [library, folder, scratch] = process.argv.slice(2);
const { convert, solve } = await import(library);

let packs = 0;
/** The puzzles of one image, none of which may be rejected. */
async function converted(name, options = {}) {
  const out = `${scratch}/${packs++}.json`;
  await convert({ inputs: [`${folder}/${name}`], out, jobs: 1, ...options });
  const { puzzles, rejected } = JSON.parse(readFileSync(out, 'utf8'));
  assert.deepEqual(rejected, []);
  return puzzles;
}

const solved = (name) => solve({ input: `${folder}/${name}` });
const channelsOf = (hue) => [...Buffer.from(hue.slice(1), 'hex')];
const distance = (a, b) => Math.max(...channelsOf(a).map((level, at) => Math.abs(level - channelsOf(b)[at])));

/** The share of cells that are filled in one puzzle and empty in the other, over the grid that they share. */
function unlike(one, other) {
  assert.ok(Math.abs(one.width - other.width) <= 1 && Math.abs(one.height - other.height) <= 1);
  const differs = (mark, x, y) => (mark === '.') !== ((other.solution[y]?.[x] ?? '.') === '.');
  return one.solution.flatMap((row, y) => [...row].filter((mark, x) => differs(mark, x, y))).length / (one.width * one.height);
}
const hueOf = ({ palette, background }, mark) => (mark === '.' ? background : palette[mark.charCodeAt(0) - 97]);
/** A file's pixels as `#rrggbb`, or undefined where clear, row by row. */
async function pixelsOf(name) {
  const { data } = await sharp(`${folder}/${name}`).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return data.toString('hex').match(/.{8}/g).map((pixel) => (pixel.endsWith('00') ? undefined : `#${pixel.slice(0, 6)}`));
}

// Images: one test a file.

test('colouring-fish.png is the same fish with colours as without', async () => {
  const [[fish], [plain]] = [await converted('colouring-fish.png', { size: 40, colours: 4 }), await converted('colouring-fish.png', { size: 40 })];
  assert.deepEqual(fish.solution, plain.solution);
  assert.match(fish.solution[Math.floor(0.42 * fish.height)], /#{10}/);
});

test('grey-vase.png has greys only, in their order', async () => {
  const [vase] = await converted('grey-vase.png', { colours: 6 });
  const [drawn, marks] = [await pixelsOf('grey-vase.png'), vase.solution.join('')];
  assert.equal(marks.length, drawn.length);
  assert.ok(vase.palette.length >= 3 && vase.palette.every((hue) => new Set(channelsOf(hue)).size === 1), vase.palette.join());
  const made = [...drawn.keys()].filter((cell) => drawn[cell]).sort((a, b) => drawn[a].localeCompare(drawn[b])).map((cell) => hueOf(vase, marks[cell]));
  assert.deepEqual(made, made.toSorted());
});

test('dim-caps.jpg gives the yellow cap, as the bright photo does', async () => {
  const options = { size: 40, colours: 5 };
  const [[cap], [bright]] = [await converted('dim-caps.jpg', options), await converted('../photos/caps.png', options)];
  assert.ok(cap.source.cutout && unlike(cap, bright) < 0.1);
  const cells = [...cap.solution.join('').replaceAll('.', '')].map((mark) => channelsOf(hueOf(cap, mark)));
  assert.ok(cells.filter(([red, green, blue]) => Math.min(red, green) > 2 * blue + 40).length > 0.8 * cells.length);
});

test('full-tile.png is as drawn, with no empty cell', async () => {
  const [tile] = await converted('full-tile.png', { colours: 6 });
  assert.deepEqual([tile.width, tile.height, tile.palette.length, tile.solution.join('').includes('.')], [7, 7, 6, false]);
  assert.deepEqual([...tile.solution.join('')].map((mark) => hueOf(tile, mark)), await pixelsOf('full-tile.png'));
});

test('magenta-sheet.png has no magenta', async () => {
  const sprites = await converted('magenta-sheet.png', { sheet: '2x1', colours: 6 });
  assert.equal(sprites.length, 2);
  for (const { palette, background, solution } of sprites) {
    assert.ok([background, ...palette].every((hue) => distance(hue, '#ff00ff') > 64) && solution[0].startsWith('.'));
  }
});

test('sticker-star.png is a filled star without its border', async () => {
  const [{ solution }] = await converted('sticker-star.png', { size: 25 });
  assert.match(solution[0], /^\.+#{1,3}\.+$/);
  for (const row of solution.slice(0, 17)) assert.match(row, /^\.*#+\.*$/);
  assert.match(solution.at(-2), /^\.+#+\.+#+\.+$/);
});

for (const name of ['house-p3.heic', 'house-pq.avif']) {
  test(`${name} has the colours of the sRGB house, on white`, async () => {
    const [[house], [plain]] = [await converted(name, { colours: 4 }), await converted('house-srgb.png', { colours: 4 })];
    assert.equal(house.palette.length, plain.palette.length);
    for (const hue of plain.palette) {
      assert.ok(house.palette.some((other) => distance(hue, other) <= 16), `${hue} is not among ${house.palette}`);
    }
    assert.ok(distance(house.background ?? '#ffffff', '#ffffff') <= 4, house.background);
  });
}

test('boot-alpha.bmp has the shape of the boot', async () => {
  const [[boot], [plain]] = [await converted('boot-alpha.bmp'), await converted('../as-saved/boot.png')];
  assert.deepEqual([boot.width, boot.height], [plain.width, plain.height]);
  const [cells, others] = [boot.solution.join(''), plain.solution.join('')];
  assert.ok([...cells].filter((cell, at) => cell !== others[at]).length <= 0.03 * cells.length);
});

// Puzzle files.

test('long-heading.g has two colours', async () => {
  assert.deepEqual((await solved('long-heading.g')).solution, ['aa', '.b']);
});

test('cup.csv is the cup', async () => {
  assert.deepEqual((await solved('cup.csv')).solution, ['#..#', '####', '####']);
});

for (const name of ['cup.gno', 'cup-ini.txt']) {
  test(`${name} is in no format that is read`, () => assert.rejects(solved(name), /in a format that nonoforge reads/));
}
SCRIPT
