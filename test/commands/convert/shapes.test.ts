import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { convert } from '../../../src/commands/convert/convert.js';
import { nonoforge, readJson, scratchFolder } from '../../helpers/command.js';
import { boot, drawing, pixelArt } from '../../helpers/images.js';

/** Converts some images, by name. The pack must pass `check`, and `pack` must keep all of it. */
async function packOf(images, options) {
  const cwd = scratchFolder();
  for (const [name, image] of Object.entries(images)) await image.toFile(join(cwd, name));
  const summary = await convert({ inputs: [cwd], out: join(cwd, 'a.json'), jobs: 1, ...options });
  expect((await nonoforge('check a.json --jobs 1', { cwd })).status).toBe(0);
  await nonoforge('pack a.json --jobs 1 --out b.json', { cwd });
  expect(readJson(cwd, 'b.json').puzzles).toEqual(readJson(cwd, 'a.json').puzzles);
  return { ...readJson(cwd, 'a.json'), summary };
}

const SPRITES = [
  ['.##..##.', '########', '########', '########', '.######.', '..####..', '...##...', '...#....'],
  ['...##...', '..####..', '.######.', '########', '.#....#.', '.#.##.#.', '.#.##.#.', '.######.'],
  undefined,
  ['#####...', '#####...', '.###....', '.###....', '.###....', '.######.', '.#######', '.#######'],
  ['..###...', '.#####..', '##.####.', '########', '.######.', '..####..', '...#....', '..###...'],
  ['......##', '.....###', '#...###.', '##.###..', '#####...', '.###....', '####....', '##.##...'],
];

async function sheetOf({
  gap = 0,
  margin = 0,
  gutter = undefined,
  scale = 1,
  ink = [0, 0, 0],
  paper = [255, 255, 255],
}) {
  const slots = await Promise.all(
    SPRITES.map(async (rows = Array(8).fill('........'), slot) => ({
      input: await pixelArt(rows, { ink, paper }).png().toBuffer(),
      left: margin + (slot % 3) * (8 + gap),
      top: margin + Math.floor(slot / 3) * (8 + gap),
    })),
  );
  const [r, g, b, alpha = 1] = gutter ?? paper;
  const [width, height] = [3, 2].map((count) => 2 * margin + count * (8 + gap) - gap);
  const sheet = sharp({ create: { width, height, channels: 4, background: { r, g, b, alpha } } }).composite(slots);
  return sharp(await sheet.png().toBuffer()).resize({ width: scale * width, kernel: 'nearest' });
}

test('--pad gives exactly the grid, with the subject and its colours in the middle', async () => {
  const art = pixelArt(SPRITES[3], { ink: [200, 0, 0], paper: [255, 255, 200], margin: 1 });
  const { puzzles, recipe } = await packOf({ 'a.png': art, 'b.png': drawing(boot()) }, { size: '12x10', pad: true });
  const empty = '............';
  expect(puzzles[0].solution).toEqual([empty, ...SPRITES[3].map((row) => `..${row}..`), empty]);
  const { palette, grid } = puzzles[0].reveal;
  expect([palette[grid[0][0]], palette[grid[1][2]]]).toEqual(['#ffffc8', '#c80000']);
  expect([puzzles[1], recipe]).toMatchObject([
    { width: 12, height: 10 },
    { size: '12x10', pad: true },
  ]);
});

test.each([
  ['packed tight', {}],
  ['with gaps and a wide margin, enlarged', { gap: 2, margin: 5, scale: 4 }],
  ['with gutters of their own colour', { gap: 1, margin: 1, gutter: [255, 0, 255], scale: 3 }],
  ['with gutters in the ink', { gap: 1, gutter: [0, 0, 0] }],
  ['light on dark', { gap: 1, ink: [255, 255, 255], paper: [0, 0, 0] }],
  ['on nothing', { gap: 3, ink: [255, 255, 255, 255], paper: [0, 0, 0, 0] }],
])('a sheet %s gives a puzzle for each sprite', async (_, look) => {
  const { puzzles, rejected } = await packOf({ 'things.png': await sheetOf(look) }, { sheet: '3x2' });
  expect(puzzles.map(({ solution }) => solution)).toEqual(SPRITES.filter(Boolean));
  expect([puzzles[2], rejected ?? []]).toMatchObject([
    { title: 'Things 4', source: { file: 'things.png', sprite: 4 } },
    [],
  ]);
});

test('settings name and skip single sprites, and a run is credited', async () => {
  const settings = { 'things.png#1': { title: 'Heart' }, 'things.png#2': { skip: true } };
  const { puzzles, summary } = await packOf(
    { 'things.png': await sheetOf({}) },
    { sheet: '3x2', settings, license: 'CC0' },
  );
  expect(puzzles.map(({ title, license }) => `${title} ${license}`)).toEqual([
    'Heart CC0',
    'Things 4 CC0',
    'Things 5 CC0',
    'Things 6 CC0',
  ]);
  expect(summary).toMatchObject({ skipped: 1, unusedSettings: [] });
});

test('a sheet taken whole is doubtful, with a warning that names the option', async () => {
  const { puzzles, summary } = await packOf(
    { 'things.png': await sheetOf({ gap: 2, scale: 5 }) },
    { size: 30, maxChanges: '20%' },
  );
  expect([puzzles[0].source.doubtful, summary.warnings]).toEqual([true, [expect.stringContaining('--sheet 3x2')]]);
});

test('pixel art that is scaled down gets a warning with its own size', async () => {
  const { summary } = await packOf(
    { 'a.png': pixelArt(SPRITES[0]).resize({ width: 80, kernel: 'nearest' }) },
    { size: 6 },
  );
  expect(summary.warnings).toEqual([expect.stringContaining('--size 8x8')]);
});

/** The hue of each cell of a puzzle or a tile. */
function huesOf({ solution, palette, background, reveal, mosaic }, inColour) {
  if (inColour && mosaic) return reveal.grid.map((row) => [...row].map((digit) => reveal.palette[digit]));
  return solution.map((row) =>
    [...row].map((mark) => (palette ? (palette[mark.charCodeAt(0) - 97] ?? background) : mark)),
  );
}

function differences(tiles, whole, blank) {
  const joined = huesOf(whole).map((row) => row.map(() => blank));
  for (const tile of tiles) {
    for (const [column, row] of tile.mosaic.places) {
      for (const [y, line] of huesOf(tile, whole.palette).entries())
        joined[row * tile.height + y].splice(column * tile.width, tile.width, ...line);
    }
  }
  const wanted = huesOf(whole).flat();
  return joined.flat().filter((hue, cell) => hue !== wanted[cell]).length;
}

const TWO_TONE_BOOT = `${boot('#c00')}<path fill="#03a" d="M60 50H170V140H60Z"/>`;

test.each([1, 3])('tiles in %i colours join into the picture at full size, within the budget', async (colours) => {
  const { puzzles: tiles, recipe } = await packOf(
    { 'boot.png': drawing(TWO_TONE_BOOT) },
    { mosaic: '7x5', size: 6, colours },
  );
  const [whole] = (await packOf({ 'boot.png': drawing(TWO_TONE_BOOT) }, { size: '42x30', pad: true, colours })).puzzles;
  expect(recipe).toMatchObject({ size: '6x6', mosaic: '7x5' });
  for (const tile of tiles)
    expect(tile).toMatchObject({ width: 6, height: 6, mosaic: { name: 'Boot', columns: 7, rows: 5 } });
  const places = tiles.flatMap(({ mosaic }) => mosaic.places.map(String));
  expect([places.length > tiles.length, new Set(places).size, places.includes('6,0')]).toEqual([
    true,
    places.length,
    false,
  ]);
  expect(differences(tiles, whole, whole.background ?? '.')).toBeLessThanOrEqual(0.03 * 42 * 30);
});

test('two mosaics that share a tile both stay whole, and a copy is a repeat', async () => {
  const slab = '<path d="M60 50H340V250H200V200H60Z"/>';
  const images = { 'a.png': drawing(boot()), 'a.tif': drawing(slab), 'c.png': drawing(boot()) };
  const { puzzles, rejected } = await packOf(images, { mosaic: '4x3', size: 6 });
  const alone = await packOf({ 'a.tif': drawing(slab) }, { mosaic: '4x3', size: 6 });
  const placesOf = (tiles) => tiles.flatMap(({ mosaic }) => mosaic.places.map(String)).sort();
  expect(placesOf(puzzles.filter(({ mosaic }) => mosaic.name === 'A (2)'))).toEqual(placesOf(alone.puzzles));
  expect(rejected).toMatchObject([{ file: 'c.png', reason: 'repeat' }]);
});

test('a mosaic with an empty title is named after its file', async () => {
  const settings = join(scratchFolder(), 'settings.json');
  await writeFile(settings, '{ "a.png": { "title": "" } }');
  const { puzzles } = await packOf({ 'a.png': drawing(boot()) }, { mosaic: '2x2', size: 6, settings });
  expect(puzzles[0].title).toBe('A 1/4');
});
