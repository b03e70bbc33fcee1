/** @module-tag slow */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { convert } from '../../src/commands/convert/convert.js';
import { parsePicture } from '../../src/core/puzzle/picture.js';
import { decode, openImageAt } from '../../src/image/decode/decode.js';
import { fieldOf } from '../../src/image/field.js';
import { Models } from '../../src/image/models/models.js';
import { patchesOf } from '../../src/image/patches.js';
import { framed } from '../../src/image/photo/frame.js';
import { isPhoto } from '../../src/image/scene/kind.js';
import { seededRandom } from '../../src/support/random.js';
import { folderWith, ROOT, readJson, scratchFolder, spawnNonoforge } from '../helpers/command.js';
import { boot, converted, difference, drawing } from '../helpers/images.js';

const BIRD = `<g fill="#e8b060" stroke="#e8b060"><ellipse cx="190" cy="150" rx="75" ry="45"/><circle cx="255" cy="75" r="28"/>
  <path d="M235 140L255 80" stroke-width="28"/><path d="M275 68L320 80L275 86M130 135L75 120L125 170"/>
  <path d="M175 190V265M210 190V265" stroke-width="6"/></g><circle cx="258" cy="72" r="5"/>`;
const BALL = '<circle cx="200" cy="150" r="100" fill="#d04030"/><circle cx="170" cy="120" r="50" fill="#e87050"/>';

/** Shapes on a blotchy lawn, with a sensor's grain over all. */
async function photo(shapes) {
  const random = seededRandom('lawn');
  const blotches = Buffer.alloc(3 * 20 * 15).map((_, at) => [20, 70, 20][at % 3] + 60 * random());
  const grain = Buffer.alloc(400 * 300).map(() => 104 + 48 * random());
  const lawn = await sharp(blotches, { raw: { width: 20, height: 15, channels: 3 } })
    .resize(400, 300)
    .png()
    .toBuffer();
  return sharp(lawn)
    .composite([
      { input: await drawing(shapes, 'none').png().toBuffer() },
      { input: grain, raw: { width: 400, height: 300, channels: 1 }, blend: 'overlay' },
    ])
    .png()
    .toBuffer();
}

const runsIn = (row) => row.match(/#+/g)?.length ?? 0;

test('a subject is cut out whole, with its thin legs and its eye, at any number of jobs', async () => {
  const folder = scratchFolder();
  for (const [name, shapes] of Object.entries({ ball: BALL, bird: BIRD })) {
    await sharp(await photo(shapes)).toFile(join(folder, `${name}.png`));
  }
  const packs = [];
  for (const jobs of [1, 2]) {
    await convert({ inputs: [folder], size: 40, jobs, out: join(folder, `${jobs}.json`) });
    packs.push(readJson(folder, `${jobs}.json`));
  }
  expect(packs[1]).toEqual(packs[0]);
  const [ball, { solution, source }] = packs[0].puzzles;
  const picture = parsePicture(solution);
  expect(patchesOf(picture, (cell) => picture.cells[cell] === 1)).toHaveLength(1);
  expect(solution.slice(-9, -1).map(runsIn)).toEqual(Array(8).fill(2));
  expect(solution.slice(2, 7).join('|')).toMatch(/##\.{1,2}##/);
  expect([source.cutout, source.doubtful]).toEqual([true, undefined]);
  expect(ball.source.cutout).toBe(true);
});

test('without the cut-out a photo is drawn whole, and doubted only where it has too few cells', async () => {
  const { source } = await converted(await photo(BIRD), { size: 40, cutout: 'off' });
  expect([source.cutout, source.doubtful]).toEqual([undefined, undefined]);
  expect((await converted(await photo(BIRD), { size: 20 })).source.doubtful).toBe(true);
});

test('advice in colour names nothing that colour has already or refuses', async () => {
  const options = { size: 40, cutout: 'off', colours: 4, minFidelity: 1 };
  const { message } = await converted(await photo(BIRD), options);
  expect(message).toMatch(/; try /);
  expect(message).not.toMatch(/--colours|--method/);
});

test.each([[1], [4]])('the crop none keeps the whole frame in %i colours', async (colours) => {
  expect(await converted(await photo(BIRD), { size: 40, crop: 'none', colours })).toMatchObject({
    width: 40,
    height: 30,
  });
});

/** Cuts an image out with a stand-in for the model, whose answer is `answerAt` each share across and down. */
async function cutWith(image, answerAt, options = {}) {
  const path = join(scratchFolder(), 'image');
  await sharp(await image).toFile(`${path}.png`);
  const controls = { size: { width: 40, height: 40 }, crop: 'auto', cutout: 'auto', colours: 1, ...options };
  let looks = 0;
  const mask = async (_, side) => {
    looks++;
    return fieldOf({ width: side, height: side }, (at) => answerAt((at % side) / side, at / side / side));
  };
  const opened = await openImageAt(`${path}.png`);
  const glance = await decode(opened, controls);
  if (!isPhoto(glance, controls.cutout === 'on')) return { looks };
  return { ...(await framed(opened, glance, controls, { mask, faces: async () => [] })), looks };
}

const disc = (radius) => (x, y) => Number(Math.hypot(x - 0.5, y - 0.5) < radius);
const GRADIENT =
  '<radialGradient id="g"><stop stop-color="#fe6"/><stop offset="1" stop-color="#a20"/></radialGradient>';

test.each([
  ['an icon', () => drawing(BIRD, 'none').png()],
  ['clip art in a JPEG', () => drawing(BIRD + BALL).jpeg({ quality: 60 })],
  ['a shaded drawing', () => drawing(GRADIENT + boot('url(#g)')).png()],
  ['a line drawing', () => drawing(`<g stroke="#555" stroke-width="3">${boot('none')}</g>`, '#eed').jpeg()],
])('the model never sees %s', async (_, make) => {
  expect((await cutWith(make().toBuffer(), disc(0.4))).looks).toBe(0);
});

test('a small subject is decoded closer up, and looked at again', async () => {
  const { looks, frame } = await cutWith(photo(BALL), disc(0.15));
  expect(looks).toBe(2);
  expect(frame.width).toBeCloseTo(0.37, 1);
});

test.each([
  ['is unsure', (x, y) => 0.5 * disc(0.4)(x, y)],
  ['fills the frame', () => 1],
  ['is a strip across it', (_, y) => Number(Math.abs(y - 0.5) < 0.06)],
])('where the mask %s the whole frame is used, unless the cut-out is on', async (_, answerAt) => {
  expect((await cutWith(photo(BALL), answerAt)).cutout).toBeUndefined();
  expect((await cutWith(photo(BALL), answerAt, { cutout: 'on' })).cutout).toBeDefined();
  expect((await cutWith(photo(BALL), answerAt, { crop: 'subject' })).cutout).toBeDefined();
});

test('a dim photo is a photo, and gives the subject that it gives in full light', async () => {
  const bright = await photo(BIRD);
  const [full, dim] = [await converted(bright), await converted(sharp(bright).linear(0.2))];
  expect(dim.source.cutout).toBe(true);
  expect(difference(full, dim)).toBeLessThan(0.06);
});

const SPECK = { width: 2, height: 2, data: new Uint8Array(16) };

test('where the runtime is not installed there is one warning, and no mask', async () => {
  // The built program, in a folder from which no package can be found.
  const folder = folderWith({ 'package.json': { type: 'module' } });
  for (const file of ['image/models/model-process.js', 'support/errors.js'])
    cpSync(join(ROOT, 'dist', file), join(folder, file));
  vi.stubEnv('NODE_PATH', '');
  onTestFinished(() => vi.unstubAllEnvs());
  const models = new Models({ jobs: 1 }, join(folder, 'image/models/model-process.js'));
  expect(await Promise.all([models.mask(SPECK, 32), models.mask(SPECK, 32)])).toEqual([undefined, undefined]);
  await models.close();
  expect(models.missing).toContain('install it, or pass --cutout off');
});

test('where the runtime is installed and cannot load, the warning names what it needs', async () => {
  const folder = folderWith({
    'model.cjs': "process.on('message', () => process.send({ noRuntime: 'no ld-linux' }));",
  });
  const models = new Models({ jobs: 1 }, join(folder, 'model.cjs'));
  await models.mask(SPECK, 32);
  await models.close();
  expect(models.missing).toMatch(/no ld-linux.*glibc.*Visual C\+\+/);
});

test('a model that is killed at rest is started again', async () => {
  const folder = folderWith({ 'model.cjs': "process.on('message', () => process.send({ width: process.pid }));" });
  const models = new Models({ jobs: 1 }, join(folder, 'model.cjs'));
  const { width: first } = await models.mask(SPECK, 32);
  process.kill(first, 'SIGKILL');
  await setTimeout(100);
  expect((await models.mask(SPECK, 32)).width).not.toBe(first);
  await models.close();
});

test('a model that is killed at work gives the same puzzle, and one that is killed again ends the run', async () => {
  const cwd = folderWith({
    'kill.cjs': `const fs = require('node:fs');
      if (process.send && fs.statSync('starts').size < process.env.KILLS) {
        fs.appendFileSync('starts', 'x');
        process.on('message', () => process.kill(process.pid, 'SIGKILL'));
      }`,
  });
  writeFileSync(join(cwd, 'bird.jpg'), await photo(BIRD));
  const run = (KILLS) => {
    writeFileSync(join(cwd, 'starts'), '');
    const env = { KILLS, NODE_OPTIONS: '--require ./kill.cjs' };
    return spawnNonoforge(`convert bird.jpg --size 30 --jobs 1 --out ${KILLS}.json`, { cwd, env });
  };
  expect([run('0').status, run('1').status, readFileSync(join(cwd, 'starts'), 'utf8')]).toEqual([0, 0, 'x']);
  expect(readJson(cwd, '0.json').puzzles[0].source.cutout).toBe(true);
  expect(readJson(cwd, '1.json')).toEqual(readJson(cwd, '0.json'));
  const { status, stderr } = run('2');
  expect([status, existsSync(join(cwd, '2.json'))]).toEqual([2, false]);
  expect(stderr).toMatch(/^bird.jpg: .*SIGKILL/);
  expect(stderr).not.toContain('install');
});

test('the model never loads into the caller, and one that is closed at work ends without a warning', async () => {
  const models = new Models({ jobs: 2 });
  expect((await models.mask(SPECK, 32)).values).toHaveLength(32 * 32);
  expect(process.report.getReport().sharedObjects.join()).not.toContain('onnxruntime');
  const slow = models.mask(SPECK, 1024);
  await setTimeout(100);
  await models.close();
  expect([await slow, models.missing]).toEqual([undefined, undefined]);
});

test('the size auto gives an intricate subject more cells than a plain one, and is the default for a photo', async () => {
  const teeth = Array.from({ length: 7 }, (_, tooth) => `M${60 + 43 * tooth} 50h22V250h-22Z`).join('');
  const sideOf = async (image) => (await converted(image, { size: 'auto' })).width;
  expect(await sideOf(drawing(boot()))).toBe(10);
  expect(await sideOf(drawing(`<path d="${teeth}M60 210H340V250H60Z"/>`))).toBeGreaterThanOrEqual(20);
  expect((await converted(await photo(BIRD))).width).toBeGreaterThanOrEqual(35);
  expect((await converted(drawing(boot()))).width).toBe(20);
});
