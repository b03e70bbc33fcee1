import { afterEach, describe, expect, test, vi } from 'vitest';
import { unlock } from '../../../src/web/player/lock.js';
import { colourCluesOf } from '../../helpers/colour.js';
import { bar, days, desk, FORMATS, heart, key } from '../../helpers/export-desk.js';
import { pageAnswers, pageData } from '../../helpers/page-data.js';
import { puzzleOf } from '../../helpers/pictures.js';

/** One of two tiles, named as release 0.2.0 did. */
function tile(length, column, name, file) {
  const mosaic = { name, columns: 2, rows: 1, places: [[column, 0]] };
  const source = { kind: 'image', file };
  const puzzle = puzzleOf(['#####', '#'.repeat(length).padEnd(5, '.')]);
  return { ...puzzle, title: `${name} ${column + 1}/2`, mosaic, source };
}
const pair = (first, name, file) => [tile(first, 0, name, file), tile(first + 1, 1, name, file)];
const CAT = pair(0, 'Cat', 'home/cat.png');
const numbersOf = (html) => pageData(html).puzzles.map(({ mosaic }) => mosaic.number);

describe.each(FORMATS)('%s', (format) => {
  const bytesOf = async (puzzles) => {
    const { write, read } = desk(puzzles);
    await write('out', { format, solved: format === 'svg' });
    return read('out');
  };

  test('is the same with and without private fields', async () => {
    const secret = { 'x-fee': 200, note: 'private', source: { kind: 'image', file: 'clients/acme/logo.svg' } };
    expect((await bytesOf([{ ...heart, ...secret }])) === (await bytesOf([heart]))).toBe(true);
  });

  test('is the same whichever path a mosaic was stored under', async () => {
    const under = (path) => bytesOf([...CAT, ...pair(2, path, path)]);
    expect((await under('clients/acme/cat.png')) === (await under('other/cat.jpg'))).toBe(true);
    expect((await under('clients/acme.png')) === (await under('other/secret.jpg'))).toBe(true);
  });
});

describe('mosaics that share a title', () => {
  test.each([
    ['one is stored under its path', pair(2, 'acme/cat.png', 'acme/cat.png')],
    ['one is stored under its path and an id', pair(2, `cat.png ${heart.id}`, 'cat.png')],
    ['they are stored under one name', pair(2, 'Cat', 'acme/cat.png')],
    ['they are stored under one name and one file', pair(2, 'Cat', 'home/cat.png')],
  ])('keep it, and are exported as two, where %s', async (_, second) => {
    const { write, read } = desk([CAT[0], second[0], CAT[1], second[1]]);
    await write('page.html');
    expect(numbersOf(read('page.html'))).toEqual([1, 2, 1, 2]);
    expect(pageAnswers(read('page.html')).map(({ title }) => title)).toEqual(Array(4).fill('Cat'));
    const plain = desk([...CAT, ...pair(2, 'Dog', 'dog.png')]);
    expect((await write('book.pdf')).pages).toBe((await plain.write('book.pdf')).pages);
  });

  test("a tile does not fill another image's blank place", async () => {
    const { write, read } = desk([CAT[1], ...pair(2, 'Cat', 'acme/cat.png')]);
    await write('page.html');
    expect(numbersOf(read('page.html'))).toEqual([1, 2, 2]);
  });

  test('two that are left with no name stay apart', async () => {
    const { write, read } = desk([tile(0, 0, 'a.png', 'a.png'), tile(1, 1, 'b.png', 'b.png')]);
    await write('page.html');
    expect(numbersOf(read('page.html'))).toEqual([1, 2]);
  });
});

describe("a calendar's page", () => {
  afterEach(() => void vi.useRealTimers());
  const at = (now) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(now) });
  const TOKYO = { command: 'daily', settings: { timeZone: 'Asia/Tokyo' } };

  test.each([
    // recipe, options, days
    [undefined, {}, 1],
    [undefined, { timeZone: 'Asia/Tokyo' }, 2],
    [TOKYO, {}, 2],
    [TOKYO, { until: 'today' }, 2],
    [TOKYO, { timeZone: 'UTC' }, 1],
    [undefined, { from: '2027-01-01' }, 1],
    [undefined, { until: '2027-01-02' }, 2],
    [undefined, { until: 'all' }, 3],
  ])('late on its first day, with the recipe %j and %j, holds %i', async (recipe, options, count) => {
    at('2027-01-01T20:00Z');
    const { write, read } = desk(days, { recipe });
    expect(await write('page.html', options)).toMatchObject({ puzzles: count, heldBack: 3 - count });
    expect(pageData(read('page.html')).puzzles.map(({ id }) => id)).toEqual(days.slice(0, count).map(({ id }) => id));
  });

  test('is not written before its first day, and the message says how to see it', async () => {
    at('2026-12-31T12:00Z');
    const { run, names } = desk(days);
    const { status, stderr } = await run('export pack.json --out page.html');
    expect([status, names()]).toEqual([1, ['pack.json']]);
    expect(stderr).toMatch(/stops at today, 2026-12-31.*--until all/);
  });

  test.each(FORMATS.filter((format) => format !== 'html'))('stops where %s takes every day', async (format) => {
    at('2026-12-31T12:00Z');
    expect(await desk(days).write('out', { format })).toMatchObject({ puzzles: 3, heldBack: 0 });
  });
});

describe("the page's source", () => {
  test('tells nothing of a picture until its solution unlocks it', async () => {
    const grid = key.solution.map((row) => row.replaceAll('.', '0').replaceAll('#', '1'));
    const reveal = { palette: ['#fafbfc', '#123456'], grid };
    const mosaic = { name: 'Doorway 🚪', columns: 1, rows: 1, places: [[0, 0]] };
    const { write, read } = desk([{ ...key, title: 'Klíč 🔑', author: 'Locksmith', reveal, mosaic }]);
    await write('page.html');
    const html = read('page.html');
    expect(['Kl\xc3\xad', 'Locksmith', 'Doorway', '#123456', ...grid].filter((one) => html.includes(one))).toEqual([]);
    const { locked } = pageData(html).puzzles[0];
    const spoilers = { title: 'Doorway 🚪', credits: 'by Locksmith', reveal };
    expect(unlock(locked, key.solution)).toEqual(spoilers);
    expect(() => unlock(locked, bar.solution)).toThrow();
  });

  test('unlocks where colours are not lettered in the usual order', async () => {
    const solution = ['bba', '.a.'];
    const clues = colourCluesOf(solution, { palette: ['#ff0000', '#0000ff'], background: '#ffffff' });
    const { write, read } = desk([{ ...heart, ...clues, width: 3, height: 2, solution }], { version: 2 });
    await write('page.html');
    expect(pageAnswers(read('page.html'))).toMatchObject([{ title: heart.title, solution }]);
  });

  test('says near its start that nonoforge wrote it', async () => {
    const { write, read } = desk();
    await write('page.html');
    expect(read('page.html').slice(0, 200)).toContain('<meta name="generator" content="nonoforge">');
  });
});
