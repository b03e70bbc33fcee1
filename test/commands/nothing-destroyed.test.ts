import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, folderWith, nonoforge, readJson } from '../helpers/command.js';

async function desk(files = {}) {
  const cwd = folderWith(files);
  const run = (words) => nonoforge(words, { cwd });
  const generate = (seed, out, count = 1) => run(`generate -n ${count} --size 8 --style blob --seed ${seed} -o ${out}`);
  await generate('a', 'a.json');
  return { cwd, run, generate, read: (name) => readFileSync(join(cwd, name), 'latin1') };
}

const refused = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });

test.each([
  ['export a.json -o cat.svg', 'cat.svg', '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>'],
  ['export a.json -o cat.png', 'cat.png', '\x89PNG'],
  ['export a.json -o cat.pdf', 'cat.pdf', '%PDF-1.4'],
  ['export a.json -o index.html', 'index.html', '<!doctype html><title>A nonogram generator: nonoforge</title>'],
  ['export a.json -o cat.non', 'cat.non', 'width 1\nheight 1\nrows\n1\ncolumns\n1\n'],
  ['export a.json -o cat.xml', 'cat.xml', '<puzzleset></puzzleset>'],
  ['export a.json -o cat.g', 'cat.g', ': rows\n1\n: columns\n1\n: end\n'],
  ['export a.json --format tatham -o ids.txt', 'ids.txt', '1x1:1/1\n'],
  ['export a.json --format puzzlink -o ids.txt', 'ids.txt', 'https://puzz.link/p?nonogram/1/1/11\n'],
  ['generate -n 1 --report index.html', 'index.html', '<!doctype html><p>Mine'],
  ['tune a.json --report index.html', 'index.html', '<!doctype html><p>Mine'],
])("%s spares the user's own file, and replaces nonoforge's", async (words, name, own) => {
  const { run, read } = await desk({ [name]: own });
  const before = read(name);
  expect(await run(words)).toMatchObject(refused('give --force'));
  expect(read(name)).toBe(before);
  expect(await run(`${words} --force`)).toMatchObject({ status: 0 });
  expect(await run(words)).toMatchObject({ status: 0 });
});

test('a list of links may grow without --force', async () => {
  const { run, generate, read } = await desk();
  await run('export a.json --format tatham -o ids.txt');
  await generate('a', 'a.json', 3);
  await run('export a.json --format tatham -o ids.txt');
  expect(read('ids.txt').trim().split('\n')).toHaveLength(3);
});

test.each([
  ['generate -n 1 -o b.json', 'b.json'],
  ['export a.json -o a.svg', 'a.svg'],
  ['tune a.json -o tiers.json', 'tiers.json'],
])('%s spares a read-only file', async (words, name) => {
  const { cwd, run } = await desk();
  await run(words);
  chmodSync(join(cwd, name), 0o444);
  expect(await run(words)).toMatchObject(refused('it is read-only'));
  expect(await run(`${words} --force`)).toMatchObject({ status: 0 });
});

test('a read-only calendar can be read, but gains no day', async () => {
  const { cwd, run } = await desk();
  const days = (count) => run(`daily --from 2024-01-01 --days ${count} --seed s -o cal.json`);
  await days(1);
  chmodSync(join(cwd, 'cal.json'), 0o444);
  expect(await days(1)).toMatchObject({ status: 0 });
  expect(await days(2)).toMatchObject(refused('it is read-only'));
});

test('a calendar replaces a pack only with --force, and then leaves it as the backup', async () => {
  const { run, read } = await desk();
  const before = read('a.json');
  const words = 'daily --from 2024-01-01 --seed s -o a.json --days';
  expect(await run(`${words} 1`)).toMatchObject(refused('a pack that is no calendar'));
  await run(`${words} 1 --force`);
  await run(`${words} 2`);
  expect(read('a.json.bak')).toBe(before);
});

test('a different pack leaves the earlier as the backup, and the same pack leaves the backup alone', async () => {
  const { cwd, generate, read } = await desk();
  const first = read('a.json');
  await generate('a', 'a.json');
  expect(existsSync(join(cwd, 'a.json.bak'))).toBe(false);
  await generate('b', 'a.json');
  await generate('b', 'a.json');
  expect(read('a.json.bak')).toBe(first);
});

test('a puzzle that pack rejects in place is still in the backup', async () => {
  const { cwd, run, generate, read } = await desk();
  await generate('a', 'a.json', 2);
  writeFileSync(join(cwd, 'a.json'), read('a.json').replace(/"rows":\[\[[\d,]*/, '"rows":[[7,7'));
  const edited = read('a.json');
  await run('pack a.json -o a.json');
  expect(readJson(cwd, 'a.json').puzzles).toHaveLength(1);
  expect(read('a.json.bak')).toBe(edited);
});

test('tune leaves hand-written tiers as the backup', async () => {
  const own = '// Mine\n{ "format": "nonoforge-tiers", "version": 1, "tiers": [{ "name": "all" }] }';
  const { run, read } = await desk({ 'tiers.json': own });
  expect(await run('tune a.json -o tiers.json')).toMatchObject({ status: 0 });
  expect(read('tiers.json.bak')).toBe(own);
});

test("a file of the user's own under the backup's name is spared", async () => {
  const { generate } = await desk({ 'a.json.bak': 'my notes' });
  expect(await generate('b', 'a.json')).toMatchObject(refused('a.json.bak: it is not a pack'));
});

test('a folder is read without its backups', async () => {
  const { run, generate } = await desk();
  await generate('b', 'a.json');
  expect(JSON.parse((await run('check . --json')).stdout)).toHaveLength(1);
});

test('a disk too full for the new backup keeps the pack and the last backup', async () => {
  const { cwd, generate, read } = await desk();
  await generate('b', 'a.json', 60);
  const before = [read('a.json'), read('a.json.bak')];
  const words = [process.execPath, BIN, ...'generate -n 1 --size 8 --style blob -o a.json'.split(' ')];
  const { status } = spawnSync('sh', ['-c', 'trap "" XFSZ; ulimit -f 8; exec "$@"', 'sh', ...words], { cwd });
  expect(status).toBe(2);
  expect([read('a.json'), read('a.json.bak')]).toEqual(before);
  expect(readdirSync(cwd)).toEqual(['a.json', 'a.json.bak']);
});

test('two runs that add to one pack at once both keep their puzzles', async () => {
  const { cwd, generate } = await desk();
  await generate('a', 'a.json', 500);
  await generate('b', 'b.json');
  await generate('c', 'c.json');
  const add = (more) => once(spawn(process.execPath, [BIN, 'pack', 'a.json', more, '-o', 'a.json'], { cwd }), 'exit');
  await Promise.all([add('b.json'), add('c.json')]);
  expect(readJson(cwd, 'a.json').puzzles).toHaveLength(502);
});
