import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate, tune } from '../../../src/index.js';
import { seededRandom } from '../../../src/support/random.js';
import { folderWith, nonoforge, readJson, scratchFolder } from '../../helpers/command.js';
import { HEART, packOf, puzzleOf } from '../../helpers/pictures.js';

/** A folder that holds pack.json. */
async function workshop(count = 300) {
  const cwd = scratchFolder();
  await generate({ style: 'blob', size: 20, count, seed: 'tune', jobs: 1, out: join(cwd, 'pack.json') });
  return {
    cwd,
    puzzles: readJson(cwd, 'pack.json').puzzles,
    run: (words) => nonoforge(words, { cwd }),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    write: (name, text) => writeFileSync(join(cwd, name), text),
  };
}

/** Three noisy plays of each puzzle, whose time jumps after 9, 12 and 16 passes. */
function plantedPlays(puzzles, shuffled = false) {
  const random = seededRandom('plays');
  const rows = puzzles.flatMap((puzzle) => {
    const { passes } = (shuffled ? puzzles[Math.floor(random() * puzzles.length)] : puzzle).difficulty;
    const usual = 200 * 1.5 ** [9, 12, 16].filter((cutoff) => passes > cutoff).length;
    return [1, 2, 3].map(() => `${puzzle.id},${Math.round(usual * (0.6 + 0.8 * random()))}`);
  });
  return ['id,seconds', ...rows, ''].join('\n');
}

test('alone, it prints the current cut-offs at each size, and writes nothing', async () => {
  const cwd = scratchFolder();
  const stale = { ...puzzleOf(HEART), difficulty: { tier: 'expert', passes: 99 } };
  const diagonal = { ...stale, width: 2, height: 2, rows: [[1], [1]], columns: [[1], [1]], solution: ['#.', '.#'] };
  writeFileSync(join(cwd, 'a.json'), JSON.stringify(packOf([stale, stale, diagonal])));
  const { status, stdout, stderr } = await nonoforge('tune a.json', { cwd });
  expect(stdout.split('\n')).toEqual([
    'Current tiers',
    '  size  tier    passes  share',
    '  5x5   easy    1-4     100%',
    '        medium  5-6     0%',
    '        hard    7-8     0%',
    '        expert  9+      0%',
    '',
  ]);
  expect(stderr).toMatch(/Left out 1 repeat.*\nLeft out 1 puzzle that line logic does not solve: a.json: puzzle 3/);
  expect([status, readdirSync(cwd)]).toEqual([0, ['a.json']]);
});

test('the shares that it prints are those that pack then gives', async () => {
  const { run, cwd, puzzles } = await workshop();
  const { fit } = JSON.parse((await run('tune pack.json --shares 25,25,25,25 --json')).stdout);
  expect((await run('pack pack.json --tiers output/tiers.json --out tuned.json')).status).toBe(0);
  const tiers = readJson(cwd, 'tuned.json').puzzles.map(({ difficulty }) => difficulty.tier);
  for (const { tier, count, share } of fit.tiers) {
    expect(tiers.filter((name) => name === tier)).toHaveLength(count);
    expect(Math.abs(share - 0.25)).toBeLessThan(0.08);
  }
  expect(puzzles.filter(({ difficulty }, index) => difficulty.tier !== tiers[index])).toHaveLength(fit.changed);
  const again = await run('tune pack.json --shares 25,25,25,25 --tiers output/tiers.json');
  expect(again.stdout).toContain('0 of 300 puzzles change tier');
});

test('planted times are recovered, and a skipped row is named', async () => {
  const { run, write, cwd, puzzles } = await workshop();
  write('plays.csv', `${plantedPlays(puzzles)}nobody,60\n`);
  const { status, stdout, stderr } = await run('tune pack.json --times plays.csv --out tiers.json');
  expect(status).toBe(0);
  expect(stdout).toContain('900 plays of 300 puzzles, 1 row skipped');
  expect(stdout).toMatch(/^New cut-offs.*\n.*could end at\n +20x20 +easy +1-10 +1-9 +\d+% +9\n/);
  expect(stdout).toMatch(/from +to +puzzles\n +easy +medium +\d+\n +medium +hard +\d+\n +hard +expert +\d+\n/);
  const again = await run('tune pack.json --times plays.csv --tiers tiers.json --out again.json');
  expect(again.stdout).toMatch(
    /^Players' times give no reason to move any cut-off\n +size +tier +old passes +new passes/,
  );
  expect(stderr).toBe('plays.csv: 1 row skipped (no puzzle has this id): line 902 ("nobody")\n');
  expect(readJson(cwd, 'tiers.json').tiers.map(({ maxPasses }) => maxPasses?.['20x20'])).toEqual([
    9,
    12,
    16,
    undefined,
  ]);
});

test.each([
  ['shuffled', 300, 'No relation'],
  ['few', 6, 'Too few data'],
])('%s times fall short, and leave an earlier tiers file as it is', async (_, count, verdict) => {
  const { run, read, write, puzzles } = await workshop(count);
  await run('tune pack.json --shares a:50,b:50 --out tiers.json');
  const before = read('tiers.json');
  write('plays.csv', plantedPlays(puzzles, true));
  const { status, stdout } = await run('tune pack.json --times plays.csv --out tiers.json --report r.html');
  expect([status, read('tiers.json')]).toEqual([1, before]);
  for (const text of [stdout, read('r.html')]) expect(text).toContain(verdict);
});

test("the report has plots and each tier's samples, keeps names as text, and is the same on every run", async () => {
  const { cwd, read, write, puzzles } = await workshop();
  write('plays.csv', `${plantedPlays(puzzles)}<script>,1\n`);
  const at = (name) => join(cwd, name);
  const options = {
    inputs: [at('pack.json')],
    shares: '<b>:50,__proto__:50',
    times: at('plays.csv'),
    out: at('t.json'),
  };
  const { tiers } = await tune({ ...options, report: at('a.html'), jobs: 1 });
  await tune({ ...options, report: at('b.html'), jobs: 2 });
  const page = read('a.html');
  expect(page).toBe(read('b.html'));
  expect(page.match(/<svg/g)).toHaveLength(2);
  expect(page.split('Sample puzzles')[1].match(/<img/g)).toHaveLength(12);
  expect(page).toContain('&lt;b&gt;');
  expect(page).not.toMatch(/<script|NaN|undefined|Infinity/);
  expect(page).not.toContain(cwd);
  expect(readJson(cwd, 't.json')).toEqual(tiers);
});

test('an output replaces a file of another kind only with --force, and never an input', async () => {
  const { run, read, write } = await workshop(5);
  const pack = read('pack.json');
  write('other.json', pack);
  write('notes.txt', 'mine');
  const refusals = [
    ['--out other.json', 'other.json: it is not a tiers file'],
    ['--out notes.txt', 'notes.txt: it is not a tiers file'],
    ['--report other.json', 'other.json: it is not an export or a report'],
    ['--out ./pack.json --force', "also one of this run's inputs"],
    ['--times notes.txt --report notes.txt --force', "also one of this run's inputs"],
  ];
  for (const [words, message] of refusals) {
    expect(await run(`tune pack.json ${words}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
  expect(['pack.json', 'other.json', 'notes.txt'].map(read)).toEqual([pack, pack, 'mine']);
  expect((await run('tune pack.json --out other.json --force')).status).toBe(0);
  expect(JSON.parse(read('other.json')).tiers[0].maxPasses).toMatchObject({ '10x10': 6, '20x20': 10 });
});

test.each([
  ['empty.json --shares 1,1,1,1', 'empty.json: no puzzles to tune on'],
  ['pack.json --times strangers.csv', 'no row gives a time for one of these puzzles\n1 row skipped'],
  ['pack.json --times missing.csv', 'missing.csv: '],
  ['pack.json --tiers pack.json', 'pack.json: not a tiers file'],
])('tune %s is refused, and nothing is written', async (words, message) => {
  const { run, write, cwd } = await workshop(5);
  write('empty.json', JSON.stringify(packOf([])));
  write('strangers.csv', 'id,seconds\nabc,60\n');
  const result = await run(`tune ${words} --report output/r.html`);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, 'output'))).toBe(false);
});

test.each([
  ['passes', 'passes'],
  ['work', 'work units'],
])('the plots and samples of --by %s show their %s', async (by, heading) => {
  const { run, read, write, puzzles } = await workshop(40);
  const rows = puzzles.map(({ id, difficulty }, at) => `${id},${difficulty[by] * (at === 0 ? 50 : 1)}`);
  write('plays.csv', ['id,seconds', ...rows].join('\n'));
  await run(`tune pack.json --times plays.csv --by ${by} --report r.html`);
  expect(read('r.html')).toContain(`time, by its ${heading}`);
  expect(read('r.html')).toContain(`<title>Puzzle ${puzzles[0].id}: `);
  expect(read('r.html').split('Sample puzzles')[1]).toMatch(new RegExp(`\\d+x\\d+, [\\d,]+ ${heading}<`));
});

test('groups of many sizes are named by a square and their cells', async () => {
  const cwd = scratchFolder();
  const sizes = ['10x10', '39x6', '12x12', '11x14', '20x9', '15x15', '13x13', '8x20', '14x14'];
  for (const size of sizes)
    await generate({ style: 'blob', size, count: 2, seed: 'a', jobs: 1, out: join(cwd, `${size}.json`) });
  expect((await nonoforge('tune .', { cwd })).stdout).toContain('about 13x13 (100-234 cells)');
});

test('what a reader assumed of a file is told, as by check', async () => {
  const lines = (type, counts) =>
    `<clues type="${type}">${counts.map((count) => `<line><count>${count}</count></line>`).join('')}</clues>`;
  const xml = `<puzzleset><puzzle>${lines('columns', [1, 1])}${lines('rows', [2, 0])}</puzzle></puzzleset>`;
  const { stderr } = await nonoforge('tune bar.xml', { cwd: folderWith({ 'bar.xml': xml }) });
  expect(stderr).toContain('bar.xml: line 1: a count of 0 is read as an empty line');
});
