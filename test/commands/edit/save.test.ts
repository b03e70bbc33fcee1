import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { daily, generate } from '../../../src/index.js';
import { addDays } from '../../../src/support/dates.js';
import { nonoforge, ROOT, readJson, scratchFolder } from '../../helpers/command.js';
import { HEART } from '../../helpers/pictures.js';
import { convertedFolder, editorOn } from './editor.js';

const AMBIGUOUS = { solution: ['#..', '.#.', '..#'] };
const inDays = (days) => addDays(new Date().toISOString().slice(0, 10), days);
const idsIn = (pack) => readJson(pack).puzzles.map(({ id }) => id);

async function generated() {
  const out = join(scratchFolder(), 'pack.json');
  await generate({ count: 3, size: 10, seed: 'edit', out, jobs: 1 });
  return out;
}

async function calendarFrom(from, days) {
  const out = join(scratchFolder(), 'calendar.json');
  await daily({ from, days, seed: 'edit', out, jobs: 1 });
  return out;
}

test('convert on a grown folder gives what was saved, and the settings keep their comments', async () => {
  const { folder, pack, again } = await convertedFolder();
  const settings = join(folder, 'pack.settings.json');
  writeFileSync(settings, '{\n  // Mine.\n  "*": { "license": "CC0" }\n}\n');
  await again();
  const { call, change, save } = await editorOn(pack);
  const entry = { size: 12, colours: 3, crop: '0%,0%,70%,100%' };
  const { puzzle } = await call('draw?name=fish.svg', entry);
  await change(([cat, fish, key]) => [
    { ...cat, painting: { solution: HEART }, puzzle: { ...cat.puzzle, title: 'Love' }, entry: { title: 'Love' } },
    { ...fish, puzzle, entry },
    { ...key, skipped: true },
  ]);
  const after = await save();
  const saved = readJson(pack);
  expect(saved.puzzles).toMatchObject([{ title: 'Love', solution: HEART, license: 'CC0' }, puzzle]);
  expect(after.pack.items.at(-1)).toMatchObject({ image: 'key.svg', skipped: true });
  expect(readFileSync(settings, 'utf8')).toContain('// Mine.');
  expect(existsSync(`${pack}.draft`)).toBe(false);
  expect((await nonoforge(['check', folder])).status).toBe(0);

  cpSync(join(ROOT, 'input-images/teapot.svg'), join(folder, 'in/teapot.svg'));
  await again();
  expect(readJson(pack).puzzles).toEqual([...saved.puzzles, expect.objectContaining({ title: 'Teapot' })]);
  expect(readJson(pack).recipe).toEqual(saved.recipe);
});

test('only proven puzzles reach the pack, and the rest outlives a save and a restart', async () => {
  const pack = await generated();
  const ids = idsIn(pack);
  const first = await editorOn(pack);
  await first.change(([a, b, c]) => [
    { ...a, painting: AMBIGUOUS },
    { ...b, skipped: true },
    { ...c, puzzle: { ...c.puzzle, difficulty: { tier: 'false', passes: 99 } } },
    { key: 'false', puzzle: { ...c.puzzle, solution: a.puzzle.solution } },
  ]);
  expect((await first.save()).notice).toContain('The draft keeps 2 paintings');
  expect(idsIn(pack)).toEqual([ids[0], ids[2]]);
  expect((await nonoforge(['check', pack])).status).toBe(0);
  await first.stop();
  const { work } = await (await editorOn(pack)).call('pack');
  expect(work.changes).toMatchObject([{ key: ids[0], painting: AMBIGUOUS }, { skipped: true }, { key: 'false' }]);
});

test("an order is saved, with the user's own fields as they were written", async () => {
  const pack = await generated();
  const own = '"x-serial":12345678901234567890,';
  const text = readFileSync(pack, 'utf8');
  writeFileSync(pack, text.replace('{"id"', `{${own}"id"`).replace('"puzzles"', '"x-note": "mine", "puzzles"'));
  const order = idsIn(pack).reverse();
  const { change, save } = await editorOn(pack);
  await change(() => [], { order });
  await save();
  expect([idsIn(pack), readJson(pack)['x-note']]).toEqual([order, 'mine']);
  expect(readFileSync(pack, 'utf8')).toContain(own);
});

test('a repeat or a read-only pack is refused, and neither file is written', async () => {
  const { folder, pack } = await convertedFolder();
  const before = readFileSync(pack, 'utf8');
  const { change, save } = await editorOn(pack);
  await change(([cat, fish]) => [{ ...cat, painting: { solution: fish.puzzle.solution } }]);
  await expect(save()).rejects.toThrow('"Cat" and "Fish" are the same picture');
  await change(([cat]) => [{ ...cat, skipped: true }]);
  chmodSync(pack, 0o444);
  await expect(save()).rejects.toThrow('read-only');
  expect([readFileSync(pack, 'utf8'), existsSync(join(folder, 'pack.settings.json'))]).toEqual([before, false]);
});

test('where the file changed meanwhile, nothing is saved until both are kept', async () => {
  const pack = await calendarFrom(inDays(5), 2);
  const { call, change, save } = await editorOn(pack);
  await change(([day]) => [{ ...day, painting: { solution: HEART } }]);
  await daily({ from: inDays(7), days: 1, out: pack, jobs: 1 });
  const theirs = idsIn(pack);
  const { notice, work, revision, pack: newer } = await save();
  expect([notice, idsIn(pack)]).toEqual([expect.stringContaining('the file has changed'), theirs]);
  await call('work', { revision, work: { ...work, stamp: newer.stamp } });
  await save();
  expect(readJson(pack).puzzles).toMatchObject([{ solution: HEART }, { id: theirs[1] }, { id: theirs[2] }]);
});

test('a redone day is the one that daily --redo makes, and the calendar waits for the save', async () => {
  const [pack, twin] = [await calendarFrom(inDays(5), 2), await calendarFrom(inDays(5), 2)];
  const before = idsIn(pack);
  const { call, change, save } = await editorOn(pack);
  const [puzzle] = await call(`day?date=${inDays(5)}`, {});
  expect(idsIn(pack)).toEqual(before);
  await change(([old]) => [
    { ...old, skipped: true },
    { key: puzzle.id, puzzle },
  ]);
  await save();
  await daily({ redo: inDays(5), out: twin, jobs: 1 });
  expect(readJson(pack)).toEqual(readJson(twin));
});

test('days off come from the schedule, and a calendar opens without it too', async () => {
  const folder = scratchFolder();
  const [pack, schedule] = ['calendar.json', 'schedule.json'].map((name) => join(folder, name));
  writeFileSync(schedule, JSON.stringify({ format: 'nonoforge-schedule', version: 1, week: { tuesday: [] } }));
  await daily({ from: '2998-12-31', days: 3, schedule, out: pack, jobs: 1 });
  const warnings: string[] = [];
  const { call } = await editorOn(pack, { onWarning: (text) => warnings.push(text) });
  expect([(await call('pack')).pack.daysOff, warnings]).toEqual([['2999-01-01'], []]);
  rmSync(schedule);
  expect((await call('pack')).pack.daysOff).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/^Days off are shown as missing: .*schedule\.json/)]);
});

test('convert says that it read the settings beside its pack', async () => {
  const { folder: cwd } = await convertedFolder(['key.svg']);
  const printed = async () => (await nonoforge('convert in --size 15 --jobs 1 --out pack.json', { cwd })).stdout;
  expect(await printed()).not.toContain('settings');
  writeFileSync(join(cwd, 'pack.settings.json'), '{ "key.svg": { "title": "Mine" } }');
  expect(await printed()).toMatch(/^Read the settings in pack\.settings\.json\n/);
});

test('past and published days change only with --force', async () => {
  const pack = await calendarFrom(inDays(-2), 6);
  const split = join(pack, '../days');
  mkdirSync(split);
  writeFileSync(join(split, `${inDays(3)}.json`), '');
  const removing = (date) => (items) =>
    items.flatMap((item) => (item.puzzle.date === date ? { ...item, skipped: true } : []));
  const careful = await editorOn(pack, { split });
  await careful.change(removing(inDays(-2)));
  await expect(careful.save()).rejects.toThrow('is past, so players may have seen it');
  await careful.change(removing(inDays(3)));
  await expect(careful.save()).rejects.toThrow('is already published');
  await careful.stop();
  await (await editorOn(pack, { split, force: true })).save();
  expect(idsIn(pack)).toHaveLength(5);
});

test('a new name starts empty, and a sprite is drawn alone', { tags: 'slow' }, async () => {
  const pack = join(scratchFolder(), 'new/pack.json');
  const { call, change, save } = await editorOn(pack);
  expect((await call('pack')).pack.items).toEqual([]);
  const image = await call('image?name=cat.svg', readFileSync(join(ROOT, 'input-images/cat.svg')));
  const { puzzle } = await call(`draw?name=${image}`, {});
  await change(() => [{ key: `image:${image}`, image, puzzle }]);
  expect((await save()).pack.items).toMatchObject([{ image, puzzle }]);

  const sheet = await convertedFolder(['cat.svg'], { sheet: '2x1' });
  const sprite = await (await editorOn(sheet.pack)).call('draw?name=cat.svg%232', {});
  expect(sprite.puzzle).toEqual(readJson(sheet.pack).puzzles[1]);
});

test('settings are not written over the pack itself', async () => {
  const { folder } = await convertedFolder(['cat.svg']);
  const pack = join(folder, 'new.json');
  const { change, save } = await editorOn(pack, { settings: pack, images: join(folder, 'in') });
  await change(([cat]) => [{ ...cat, skipped: true }]);
  await expect(save()).rejects.toThrow('--settings and PACK name the same file');
  expect(existsSync(pack)).toBe(false);
});

test('a rejection that would leave the pack unreadable is refused', async () => {
  const { change } = await editorOn(await generated());
  await expect(change(() => [{ key: 'fog', rejection: { file: 'fog.jpg' } }])).rejects.toThrow('rejection.reason');
});

test('images of one name that are dropped together are all kept, and a file that is no image leaves nothing', async () => {
  const folder = scratchFolder();
  const { call } = await editorOn(join(folder, 'new.json'));
  await expect(call('image?name=notes.png', Buffer.from('notes'))).rejects.toThrow('notes.png: ');
  expect(existsSync(join(folder, 'new-images'))).toBe(false);
  const bytes = readFileSync(join(ROOT, 'input-images/cat.svg'));
  const names = await Promise.all([1, 2].map(() => call('image?name=cat.svg', bytes)));
  expect(names.sort()).toEqual(['cat-2.svg', 'cat.svg']);
});

test('a puzzle in colour that is painted black is saved as a sound black-and-white one', async () => {
  const pack = join(scratchFolder(), 'pack.json');
  await generate({ count: 1, size: 15, colours: 4, seed: 'edit', out: pack, jobs: 1 });
  const { change, save } = await editorOn(pack);
  await change(([item]) => [{ ...item, painting: { solution: HEART } }]);
  await save();
  expect(readJson(pack)).toMatchObject({ version: 1, puzzles: [{ solution: HEART }] });
  expect((await nonoforge(['check', pack])).status).toBe(0);
});
