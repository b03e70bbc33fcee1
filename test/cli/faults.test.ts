/** @module-tag slow */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, nonoforge, readJson, scratchFolder } from '../helpers/command.js';
import { HEART, packOf, puzzleOf } from '../helpers/pictures.js';

const EARLIER = JSON.stringify(packOf([puzzleOf(HEART)]));
/** Far longer than the tests wait, so a fault that is found only after the work shows as a timeout. */
const ENDLESS = 'generate --style blob --size 30 --count 1000000 --seed a';

function folderWithPack(content = EARLIER) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.json'), content);
  return cwd;
}

async function killMidWrite(cwd, signal) {
  const child = spawn(process.execPath, [BIN, ...`${ENDLESS} --jobs 2 --out a.json`.split(' ')], { cwd });
  const writing = () => readdirSync(cwd).some((name) => name.endsWith('.tmp') && statSync(join(cwd, name)).size > 0);
  await vi.waitUntil(writing, { timeout: 60_000 }).finally(() => child.kill(signal));
  return (await once(child, 'exit'))[0];
}

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s leaves the earlier pack and no temporary file', async (signal, status) => {
  const cwd = folderWithPack();
  expect(await killMidWrite(cwd, signal)).toBe(status);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'a.json'), 'utf8')]).toEqual([['a.json'], EARLIER]);
});

test('SIGKILL leaves the earlier pack, and a half file that passes for none and that the next run removes', async () => {
  const cwd = folderWithPack();
  await killMidWrite(cwd, 'SIGKILL');
  expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe(EARLIER);
  expect((await nonoforge(['check', readdirSync(cwd).find((name) => name.endsWith('.tmp'))], { cwd })).status).toBe(2);
  await nonoforge('generate --out a.json', { cwd });
  expect(readdirSync(cwd)).toEqual(['a.json', 'a.json.bak']);
});

test('a write that fails for lack of room leaves the earlier pack', () => {
  const cwd = folderWithPack();
  const script = `trap '' XFSZ; ulimit -f 64; exec "$0" "$1" ${ENDLESS} --out a.json`;
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, 'a.json: cannot write it: the file would be larger than the system allows\n']);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'a.json'), 'utf8')]).toEqual([['a.json'], EARLIER]);
});

test('a folder that cannot be written is found before the work', async () => {
  const cwd = folderWithPack();
  mkdirSync(join(cwd, 'locked'));
  chmodSync(join(cwd, 'locked'), 0o555);
  chmodSync(cwd, 0o755);
  // Permissions don't bind root, so the call loads the library and then becomes an ordinary user.
  const script = `const { generate } = await import(process.argv[1]);
    if (process.getuid() === 0) process.setuid(65534);
    await generate({ count: 1e6, size: 60, out: 'locked/a.json' }).catch((error) => console.log(error.message));`;
  const library = new URL('../../dist/index.js', import.meta.url).href;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script, library], {
    cwd,
    encoding: 'utf8',
  });
  expect(stdout).toBe('locked/a.json: cannot write it: permission denied\n');
});

test.each([
  ['--out a.json/b.json', 'part of the path is a file'],
  ['--out .', 'it is a folder'],
  ['--out new/b.json --report a.json', 'not an export or a report'],
  ['--out b.json --report ./b.json', 'the same file'],
])('%s is refused before the work, and leaves nothing behind', async (words, message) => {
  const cwd = folderWithPack();
  expect(await nonoforge(`${ENDLESS} ${words}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(cwd)).toEqual(['a.json']);
});

test.each([
  ['a calendar', JSON.stringify(packOf([{ ...puzzleOf(HEART), date: '2027-01-01' }]))],
  ['a calendar with no days yet', JSON.stringify(packOf([], { recipe: { command: 'daily' } }))],
  ['a pack of a later version', JSON.stringify(packOf([], { version: 3 }))],
  ['notes', 'buy milk'],
])('%s is replaced only under --force', async (_, content) => {
  const cwd = folderWithPack(content);
  expect(await nonoforge('generate --out a.json', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe(content);
  expect((await nonoforge('generate --out a.json --force', { cwd })).status).toBe(0);
});

test('a pack is replaced through a link, and keeps its permissions', async () => {
  const cwd = folderWithPack();
  chmodSync(join(cwd, 'a.json'), 0o600);
  symlinkSync('a.json', join(cwd, 'link.json'));
  await nonoforge('generate --count 3 --out link.json', { cwd });
  expect(readJson(cwd, 'a.json').puzzles).toHaveLength(3);
  expect([lstatSync(join(cwd, 'link.json')).isSymbolicLink(), statSync(join(cwd, 'a.json')).mode & 0o777]).toEqual([
    true,
    0o600,
  ]);
});

test('a closed pipe is quiet', async () => {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [BIN, 'generate'], { cwd });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([stderr, status, existsSync(join(cwd, 'output/generated.json'))]).toEqual([[], 0, true]);
});
