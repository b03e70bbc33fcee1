import { existsSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NonoforgeError } from '../../../src/index.js';
import { bar, checkers, days, desk, FOR_PLAYERS, FORMATS, heart, key } from '../../helpers/export-desk.js';
import { pageAnswers, pageData } from '../../helpers/page-data.js';
import { packOf, puzzleOf } from '../../helpers/pictures.js';

describe.each(FORMATS)('%s', (format) => {
  test('--until gives the bytes of a calendar that ends there, whatever the seed', async () => {
    const whole = desk(days, { recipe: { command: 'daily', seed: 'first-secret' } });
    const short = desk(days.slice(0, 2), { recipe: { command: 'daily', seed: 'other' } });
    expect(await whole.write('out', { format, until: '2027-01-02' })).toMatchObject({ puzzles: 2, heldBack: 1 });
    await short.write('out', { format, until: 'all' });
    expect(whole.read('out') === short.read('out')).toBe(true);
  });

  test('--from gives the bytes of a calendar that starts there', async () => {
    const [whole, short] = [desk(days), desk(days.slice(1, 2))];
    const summary = await whole.write('out', { format, from: '2027-01-02', until: '2027-01-02' });
    expect(summary).toMatchObject({ puzzles: 1, earlier: 1, heldBack: 1 });
    await short.write('out', { format, until: 'all' });
    expect(whole.read('out') === short.read('out')).toBe(true);
  });

  test('a fault in the last puzzle leaves nothing behind', async () => {
    const { write, names } = desk([heart, { ...key, rows: 'none' }]);
    await expect(write('new/out', { format })).rejects.toThrow(/puzzle 2 .*rows/);
    expect(names()).toEqual(['pack.json']);
  });
});

test.each(FOR_PLAYERS)('%s leaves out what is not proven', async (format) => {
  const wrong = { ...key, solution: ['########', ...key.solution.slice(1)] };
  const impossible = { ...bar, rows: [[17], [1]] };
  const [mixed, sound] = [desk([heart, wrong, checkers, impossible]), desk([heart])];
  const { leftOut } = await mixed.write('out', { format });
  await sound.write('out', { format });
  expect(mixed.read('out') === sound.read('out')).toBe(true);
  expect(leftOut).toEqual(
    [/puzzle 2 .*stored solution/, /puzzle 3 .*4 cells undecided/, /puzzle 4 .*no solution/].map((m) =>
      expect.stringMatching(m),
    ),
  );
});

test('a wrong stored solution is not passed on to other programs', async () => {
  const { write, read } = desk([{ ...bar, solution: [...bar.solution].reverse() }]);
  await write('out.non');
  expect(read('out.non')).toContain(`goal "${'1'.repeat(17)}${'0'.repeat(17)}"`);
});

test('ids and tiers are those that the clues give, where the pack is wrong about them', async () => {
  const { write, read, names } = desk([{ ...heart, id: '../x', difficulty: { tier: 'expert', passes: 9 } }]);
  const { warnings } = await write('out', { format: 'svg' });
  expect(warnings).toEqual([expect.stringMatching(/this id.*4 passes, not 9, so it is easy/)]);
  expect(names('out')).toEqual([`0001-${heart.id}.svg`]);
  expect(read('out')).toContain(', easy</title>');
});

test("a pack's own tier names are kept, unless --tiers is given", async () => {
  const { write, read } = desk([{ ...heart, difficulty: { tier: 'gentle', passes: 4 } }]);
  await write('kept.html');
  await write('given.html', {
    tiers: [
      { name: 'calm', upTo: [{ side: 5, passes: 2 }] },
      { name: 'wild', upTo: [] },
    ],
  });
  expect(['kept.html', 'given.html'].map((name) => pageData(read(name)).tiers)).toEqual([['gentle'], ['wild']]);
});

describe('folders', () => {
  test.each(['svg', 'png', 'non', 'xml'])('%s files are named by number and id, or by date', async (format) => {
    const { write, names } = desk([heart, days[1], { ...bar, date: days[1].date }]);
    await write('out/', { format });
    const stems = [`0001-${heart.id}`, `2027-01-02-0003-${bar.id}`, '2027-01-02'];
    expect(names('out')).toEqual(stems.map((stem) => `${stem}.${format}`));
    expect(names()).toEqual(['out', 'pack.json']);
  });

  test('a blank SVG has credits and no title, and its answer goes beside it', async () => {
    const { write, read, names } = desk([days[0]]);
    await write('out', { format: 'svg' });
    expect(read('out')).not.toContain('Valentine');
    expect(read('out')).toContain('<desc>by A &amp; &lt;B&gt;</desc>');
    await write('out', { format: 'svg', solved: true });
    expect(names('out')).toEqual(['2027-01-01-solved.svg', '2027-01-01.svg']);
    expect(read('out/2027-01-01-solved.svg')).toContain('<title>../Valentine</title>');
  });

  test.each(['new', 'old'])('a failure or an abort at the last file leaves the %s folder as it was', async (out) => {
    const { write, read, names } = desk(days);
    await write('old', { format: 'svg', until: '2027-01-01' });
    const before = read('old');
    const controller = new AbortController();
    const fail = () => {
      throw new Error('stopped');
    };
    for (const stop of [fail, () => controller.abort(new Error('stopped'))]) {
      const onProgress = ({ done }) => done === days.length && stop();
      const { signal } = controller;
      await expect(write(out, { format: 'svg', cell: 50, signal, onProgress })).rejects.toThrow('stopped');
      expect([names(), read('old')]).toEqual([['old', 'pack.json'], before]);
    }
  });

  test('later days that an earlier export left are warned about', async () => {
    const { write } = desk(days);
    await write('out', { format: 'svg' });
    const { warnings } = await write('out', { format: 'svg', until: '2027-01-01' });
    expect(warnings).toEqual([expect.stringContaining('2 files for days after 2027-01-01')]);
  });
});

test('the page keeps titles as data, and holds no solution, source or unknown field', async () => {
  const { write, read } = desk([{ ...key, note: 'private', source: { kind: 'image', file: 'private.png' } }]);
  await write('page.html', { title: '</title><b>' });
  const html = read('page.html');
  const { id, rows, columns, title, difficulty } = key;
  expect(pageData(html).puzzles).toEqual([{ id, rows, columns, tier: difficulty.tier, locked: expect.any(String) }]);
  expect(pageAnswers(html)).toEqual([{ title, solution: key.solution }]);
  expect(html).toContain('<title>&lt;/title&gt;&lt;b&gt;</title>');
  expect(html.match(/<\/script|<!--/g)).toEqual(Array(3).fill('</script'));
});

test("the page gets the site's options", async () => {
  const { run, read } = desk();
  await run('export pack.json --accent 0A7 --no-times --letters --out page.html');
  expect(pageData(read('page.html'))).toMatchObject({ times: false, letters: true });
  expect(read('page.html')).toContain('#00aa77');
});

test('a format of one puzzle a file goes to a folder by default', async () => {
  const { run, names } = desk();
  await run('export pack.json --format g');
  expect(names('output/pack-g')).toHaveLength(3);
});

test('the book has the paper asked for, no date of its making, and a warning for letters that it lacks', async () => {
  const { write, read } = desk([{ ...heart, title: '心' }]);
  const { pages, warnings } = await write('book.pdf', { paper: 'Letter' });
  expect(read('book.pdf').match(/MediaBox \[0 0 612 792\]/g)).toHaveLength(3);
  expect(read('book.pdf')).not.toContain('CreationDate');
  expect({ pages, warnings }).toEqual({ pages: 3, warnings: [expect.stringContaining('has no "心"')] });
});

describe('what is already at --out', () => {
  test('the input is never replaced, by any name', async () => {
    const { write, path } = desk();
    linkSync(path('pack.json'), path('link.json'));
    for (const out of ['pack.json', 'link.json']) {
      await expect(write(out, { format: 'non', force: true })).rejects.toThrow("also one of this run's inputs");
    }
  });

  test('nor is it replaced as one file of a folder', async () => {
    const { write, path } = desk();
    await write('out/', { format: 'non' });
    const input = path(`out/0001-${heart.id}.non`);
    await expect(write('out', { format: 'non', input })).rejects.toThrow("also one of this run's inputs");
  });

  test.each([
    ['pack', JSON.stringify(packOf([bar]))],
    ['calendar', JSON.stringify(packOf(days))],
    ['pack', JSON.stringify(packOf([bar], { version: 3 }))],
    ['pack', JSON.stringify(packOf([bar])).slice(0, 70)],
  ])('a %s is replaced only by force', async (_, text) => {
    const { write, read, path } = desk();
    writeFileSync(path('old.json'), text);
    await expect(write('old.json', { format: 'html' })).rejects.toThrow('it is not an export');
    expect(read('old.json')).toBe(text);
    await write('old.json', { format: 'html', force: true });
    await write('old.json', { format: 'html' });
    expect(read('old.json')).toMatch(/^<!doctype html>/);
  });

  test.each(FORMATS)('%s replaces its own file, and one of the user only by force', async (format) => {
    const { write, read, path } = desk([heart]);
    await write(`made.${format}`, { format });
    await write(`made.${format}`, { format });
    const out = `target.${format}`;
    for (const content of ['{ "monday": { "size": 10 } }', 'Buy milk', '<?xml version="1.0"?><rss/>']) {
      writeFileSync(path(out), content);
      await expect(write(out, { format })).rejects.toThrow('give --force');
      expect(read(out)).toBe(content);
    }
    await write(out, { format, force: true });
    expect(read(out) === read(`made.${format}`)).toBe(true);
  });

  test('one file of another kind stops a whole folder', async () => {
    const { write, names, path } = desk(days);
    mkdirSync(path('out'));
    writeFileSync(path('out/2027-01-03.png'), 'Buy milk');
    await expect(write('out', { format: 'png' })).rejects.toThrow('2027-01-03.png: it is not an export');
    expect(names('out')).toEqual(['2027-01-03.png']);
  });

  test('a file where a folder is needed, and the reverse, are refused', async () => {
    const { write, path } = desk();
    mkdirSync(path('folder'));
    await expect(write('pack.json', { format: 'svg' })).rejects.toThrow('expected a folder');
    await expect(write('folder', { format: 'tatham' })).rejects.toThrow('it is a folder');
  });
});

test.each([
  [{}, 'export needs --format'],
  [{ format: 'htlm' }, 'Did you mean "html"?'],
  [{ format: 'html', solved: true }, '--solved: it applies to --format svg or png, not to html'],
  [{ format: 'png', minCell: 4 }, '--min-cell: it applies to --format pdf'],
  [{ format: 'pdf', paper: '6x9' }, '--paper: expected one of a4, letter, a3'],
  [{ format: 'pdf', paper: '6x9mm' }, '--paper: expected sides from 100 to 1200 mm'],
  [{ format: 'pdf', chapters: 'size' }, '--chapters: expected one of tier, none'],
  [{ format: 'pdf', black: true, reveal: true }, '--black: it prints no colours'],
  [{ format: 'html', accent: 'red;}' }, '--accent: expected a colour'],
  [{ format: 'html', from: '2027-01-02', until: '2027-01-01' }, '--from: 2027-01-02 is after --until 2027-01-01'],
  [{ format: 'html', from: '2027-01-01' }, '--from: it needs a calendar'],
  [{ format: 'pdf', minCell: 'big' }, '--min-cell: expected millimetres'],
  [{ format: 'pdf', font: 'missing.ttf' }, 'missing.ttf: cannot read it'],
  [{ format: 'pdf', title: ' ' }, '--title: expected some text'],
  [{ format: 'png', cell: 2 }, '--cell: expected a whole number from 10 to 200'],
  [{ format: 'html', until: '1/2/2027' }, '--until: expected a date written YYYY-MM-DD, "today" or "all"'],
  [{ format: 'pdf', timeZone: 'UTC' }, 'give it with --until today'],
  [{ format: 'svg', until: '2027-01-01' }, '--until: it needs a calendar'],
  [{ format: 'tatham', out: '-' }, '--out: expected a file or a folder'],
  [{ format: 'non', input: undefined }, 'input: expected a path'],
])('%j is refused', async (options, message) => {
  const { write, path } = desk();
  const error = await write('out', options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(NonoforgeError);
  expect(error.message).toContain(message);
  expect(existsSync(path('out'))).toBe(false);
});

test('puzzles past the limits of a page or a picture are refused', async () => {
  const { write } = desk([puzzleOf(Array(201).fill('#'.repeat(50).padEnd(100, '.')))]);
  await expect(write('out.html')).rejects.toThrow('200 cells a side (puzzle 1 is 100×201)');
  await expect(write('out.png', { cell: 200 })).rejects.toThrow('250,000,000 pixels');
});

test.each([
  ['is dropped where the clues were edited by hand', key.id, false],
  ["stays under another program's id", 'level-1', true],
  ['stays where nothing was edited', heart.id, true],
])('a reveal %s', async (_, id, isShown) => {
  const grid = heart.solution.map((row) => row.replaceAll('.', '0').replaceAll('#', '1'));
  const reveal = { palette: ['#ffffff', '#123456'], grid };
  const { write, read } = desk([{ ...heart, id, reveal }]);
  await write('page.html');
  await write('answer.svg', { reveal: true });
  expect(pageAnswers(read('page.html'))[0].reveal).toEqual(isShown ? reveal : undefined);
  expect(read('answer.svg').includes('#123456')).toBe(isShown);
});

test('a mosaic that lacks a tile is warned of', async () => {
  const mosaic = { name: 'Fox', columns: 2, rows: 1, filled: 2, places: [[0, 0]] };
  const { warnings } = await desk([{ ...heart, mosaic }]).write('page.html');
  expect(warnings).toEqual([expect.stringContaining('"Fox" has tiles in 1 place, but should have them in 2')]);
});
