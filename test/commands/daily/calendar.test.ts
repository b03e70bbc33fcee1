import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parsePicture } from '../../../src/core/puzzle/picture.js';
import { mirrorKey } from '../../../src/core/puzzle/symmetry.js';
import { calendarFolder, datesOf, everyDay, idsOf, mirrored, packOf, TWO_SOLUTIONS } from '../../helpers/calendars.js';

describe('a day', () => {
  test('depends on the seed and the date, not on the range', async () => {
    const { run, read, at } = calendarFolder();
    await run({ days: 30 });
    await run({ from: '2027-01-14', to: '2027-01-20', out: at('part.json') });
    await run({ days: 30, seed: 'another', out: at('other.json') });
    expect(read('part.json').puzzles).toEqual(read().puzzles.slice(10, 17));
    expect(new Set(idsOf([...read().puzzles, ...read('other.json').puzzles])).size).toBe(60);
  });

  test('is drawn again where a day of the calendar has its mirror image', async () => {
    const { run, read, save, at } = calendarFolder();
    await run({ days: 1, out: at('alone.json') });
    const [usual] = read('alone.json').puzzles;
    save('calendar.json', packOf([{ ...mirrored(usual), id: 'mirror', date: '2030-01-01' }]));
    await run({ days: 1 });
    expect(datesOf(read().puzzles)).toEqual(['2027-01-04', '2030-01-01']);
    expect(read().puzzles[0].id).not.toBe(usual.id);
  });

  test('is left out once a tiny grid has no new picture, and none is repeated across runs', async () => {
    const { run, read } = calendarFolder();
    const schedule = everyDay({ size: 3, tier: 'any', style: 'blob' });
    await run({ days: 10, schedule });
    const { missed, daysInCalendar } = await run({ days: 300, schedule, seed: 'another' });
    const keys = read().puzzles.map(({ solution }) => mirrorKey(parsePicture(solution)));
    expect(new Set(keys).size).toBe(daysInCalendar);
    expect(missed).toHaveLength(300 - daysInCalendar);
    expect(missed.at(-1).reason).toContain('blob puzzles of 3x3 ran out');
  });
});

describe('an existing calendar', () => {
  test('keeps its days under another seed and schedule, and stays in date order', async () => {
    const { run, read } = calendarFolder();
    await run({ from: '2027-01-06', days: 2 });
    const before = read().puzzles;
    const schedule = everyDay([{ size: 8, tier: 'any', style: 'blob' }]);
    expect(await run({ days: 6, seed: 'another', schedule, force: true })).toMatchObject({ daysAdded: 4 });
    const { puzzles } = read();
    expect(puzzles.slice(2, 4)).toEqual(before);
    expect(puzzles.map(({ date, width }) => `${date.slice(8)}:${width}`).join(' ')).toBe(
      '04:8 05:8 06:10 07:10 08:8 09:8',
    );
  });

  test('keeps fields of its own, in any layout and order', async () => {
    const { run, read, out } = calendarFolder();
    await run({ days: 3 });
    const pack = read();
    pack.puzzles[0].note = 'two  spaces, a "quote" and \\';
    pack.puzzles[0].ticket = 'LONG';
    const rejected = [{ file: 'a', reason: 'blank', message: 'b' }];
    const edited = { ...pack, puzzles: pack.puzzles.toReversed(), recipe: { ...pack.recipe, by: 'us' }, rejected };
    const text = JSON.stringify({ ...edited, site: { a: 1 } }, null, 4).replace('"LONG"', '12345678901234567890');
    writeFileSync(out, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await run({ days: 4, seed: 'another' });
    expect(read()).toMatchObject({ site: { a: 1 }, recipe: { by: 'us' }, rejected });
    expect(idsOf(read().puzzles).slice(0, 3)).toEqual(idsOf(pack.puzzles));
    expect(read().puzzles[0].note).toBe(pack.puzzles[0].note);
    expect(readFileSync(out, 'utf8')).toContain('"ticket":12345678901234567890}');
  });

  test('is not touched by a run that adds nothing', async () => {
    const { run, out } = calendarFolder();
    await run({ days: 5 });
    const { ino, mtimeMs } = statSync(out);
    expect(await run({ days: 5, seed: 'another' })).toMatchObject({ daysAdded: 0, daysInCalendar: 5 });
    expect(statSync(out)).toMatchObject({ ino, mtimeMs });
  });

  test.each([
    ['cut short', (text) => text.slice(0, -400), 'the file ends early'],
    ['newer', (text) => text.replace('"version": 1', '"version": 3'), 'the pack is version 3'],
    ['short of a date', (text) => text.replace('"date":"2027-01-04",', ''), 'every puzzle in a calendar needs one'],
    ['misdated', (text) => text.replace('"date":"2027-01-05"', '"date":"2027-02-30"'), 'puzzle 2'],
    ['redrawn', (text) => text.replace(/("solution":\["[^#]*)#/, '$1.'), 'on 2027-01-04: its stored picture'],
    ['renamed', (text) => text.replace('nonoforge-pack', 'nonoforge-pak'), 'not a pack'],
  ])('that is %s is refused, even with force', async (_, damage, message) => {
    const { run, out, folder } = calendarFolder();
    await run({ days: 3 });
    const damaged = damage(readFileSync(out, 'utf8'));
    writeFileSync(out, damaged);
    await expect(run({ days: 5, force: true })).rejects.toThrow(message);
    expect(readFileSync(out, 'utf8')).toBe(damaged);
    expect(readdirSync(folder)).toEqual(['calendar.json']);
  });

  test('that holds a puzzle with two solutions is refused', async () => {
    const { run, save } = calendarFolder();
    save('calendar.json', packOf([{ ...TWO_SOLUTIONS, date: '2027-01-01' }]));
    await expect(run({ days: 1 })).rejects.toThrow('on 2027-01-01: line logic does not solve it');
  });

  test('that something else changes during a run is left as that made it', async () => {
    const { run, out } = calendarFolder();
    await run({ days: 1 });
    const edited = `${readFileSync(out, 'utf8')}\n`;
    await expect(run({ days: 3, onProgress: () => writeFileSync(out, edited) })).rejects.toThrow('took it over');
    expect(readFileSync(out, 'utf8')).toBe(edited);
  });

  test('loses no day to runs at once, by whatever path', async () => {
    const { run, read, at, out } = calendarFolder();
    await run({ days: 1 });
    symlinkSync(out, at('link.json'));
    let waits = 0;
    const onWait = () => waits++;
    await Promise.all([
      run({ from: '2027-02-01', days: 20, onWait }),
      run({ from: '2027-03-01', days: 20, onWait, out: at('link.json') }),
    ]);
    expect(read().puzzles).toHaveLength(41);
    expect(waits).toBe(1);
  });
});

test('a file that is not a calendar is replaced only with force', async () => {
  const { run, read, save, blobs } = calendarFolder();
  save('calendar.json', { notes: 'mine' });
  await expect(run({ days: 1 })).rejects.toThrow('it is not a pack; choose another --out, or give --force');
  expect(await run({ days: 1, force: true })).toMatchObject({ daysInCalendar: 1 });
  save('calendar.json', packOf(await blobs(3, 8)));
  await run({ days: 1, force: true });
  expect(datesOf(read().puzzles)).toEqual(['2027-01-04']);
});

test('the limit counts every puzzle that the calendar would hold', async () => {
  const { run } = calendarFolder();
  await run({ days: 2 });
  const schedule = everyDay([{}, {}], { dates: { '2027-01-05': [], '2027-02-01': [{}, {}, {}] } });
  await expect(run({ days: 500_001, schedule })).rejects.toThrow('a calendar of 1,000,001 puzzles is past the limit');
});

test('an abort leaves no file, lock or folder', async () => {
  const { run, at } = calendarFolder();
  const stop = new AbortController();
  const onProgress = () => stop.abort(new Error('enough'));
  await expect(run({ days: 9, out: at('new', 'c.json'), signal: stop.signal, onProgress })).rejects.toThrow('enough');
  expect(existsSync(at('new'))).toBe(false);
});

describe('the recipe', () => {
  test('of a calendar extended night by night is that of one made at once', async () => {
    const { run, at, out } = calendarFolder();
    const schedule = everyDay(undefined, { dates: { '2027-01-05': { size: 12 }, '2027-01-07': [] } });
    for (const day of [4, 5, 6, 7, 8, 9]) await run({ from: `2027-01-0${day}`, days: 1, schedule });
    await run({ days: 6, schedule, out: at('once.json') });
    expect(readFileSync(out, 'utf8')).toBe(readFileSync(at('once.json'), 'utf8'));
  });

  test('makes the calendar again after changes of seed and schedule, and gaps', async () => {
    const { run, read, at } = calendarFolder();
    await run({ days: 4, seed: undefined });
    await run({ days: 8, seed: 'second', schedule: everyDay(undefined, { dates: { '2027-01-09': { size: 7 } } }) });
    await run({ from: '2027-02-01', days: 2, seed: 'second' });
    const { earlierRuns, ...latest } = read().recipe;
    expect(earlierRuns).toHaveLength(2);
    for (const { from, to, seed, schedule } of [...earlierRuns, latest]) {
      await run({ from, to, seed, schedule, out: at('again.json') });
    }
    expect(read('again.json').puzzles).toEqual(read().puzzles);
    expect(read('again.json').recipe).toMatchObject({ ...latest, settings: {}, earlierRuns });
  });

  test('supplies the seed where none is given', async () => {
    const { run, read, at } = calendarFolder();
    await run({ days: 2, seed: undefined });
    await run({ days: 4, seed: undefined });
    expect(read().recipe.seed).toMatch(/^[0-9a-f]{32}$/);
    await run({ days: 4, seed: read().recipe.seed, out: at('again.json') });
    expect(read('again.json')).toEqual(read());
  });

  test('keeps the record of an earlier release', async () => {
    const { run, read, save } = calendarFolder();
    await run({ days: 2 });
    save('calendar.json', { ...read(), recipe: { ...read().recipe, nonoforge: '0.0.1' } });
    await run({ days: 3 });
    expect(read().recipe).toMatchObject({
      from: '2027-01-06',
      earlierRuns: [{ to: '2027-01-05', nonoforge: '0.0.1' }],
    });
  });
});
