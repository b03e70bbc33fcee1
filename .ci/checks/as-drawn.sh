# Drawings, sprites and phone photos keep their own colours and lines, and other programs' puzzle files read rightly.
source .ci/common.sh

node --input-type=module - "$PWD/dist/index.js" "$DATA/as-drawn" "$SCRATCH" <<'SCRIPT'
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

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

// Images: one test a file.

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
