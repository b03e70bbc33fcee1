import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/support/limits.js';
import { nonoforge, ROOT, readJson, scratchFolder } from '../../helpers/command.js';
import { convertedFolder, editorOn } from './editor.js';

/** `fetch` would not send a Host header of the test's choosing. */
function statusOf(address, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    const sent = request(address, { headers, method }, ({ statusCode }) => {
      resolve(statusCode);
      sent.destroy();
    });
    sent.on('error', reject).end();
  });
}

test('only its own page, with the secret, gets an answer', async () => {
  const { pack } = await convertedFolder(['cat.svg']);
  const { link } = await editorOn(pack);
  const { origin, port } = new URL(link);
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  for (const address of ['', 'pack', 'main.js', 'image?name=cat.svg']) {
    expect(await statusOf(link + address, { origin })).toBe(200);
    expect(await statusOf(`${origin}/${address}`)).toBe(403);
    expect(await statusOf(`${origin}/${'a'.repeat(32)}/${address}`)).toBe(403);
    expect(await statusOf(link + address, { host: `example.test:${port}` })).toBe(403);
  }
  const before = readFileSync(pack, 'utf8');
  for (const other of ['http://example.test', 'null', 'http://127.0.0.1:1'])
    expect(await statusOf(`${link}save`, { origin: other }, 'POST')).toBe(403);
  expect(readFileSync(pack, 'utf8')).toBe(before);
  expect((await fetch(link)).headers.get('content-security-policy')).toContain("default-src 'self' data:;");
});

test("no file is served but the pack's images, even where the pack names one outside its folder", async () => {
  const { folder, pack } = await convertedFolder(['cat.svg']);
  const outside = join(scratchFolder(), 'private.svg');
  const image = readFileSync(join(folder, 'in/cat.svg'));
  for (const path of [outside, join(folder, 'in/other.svg')]) writeFileSync(path, image);
  const way = join('..', ...outside.split('/').slice(-2));
  writeFileSync(pack, JSON.stringify({ ...readJson(pack), rejected: [{ file: way, reason: 'blank', message: '' }] }));
  const { link } = await editorOn(pack);
  expect(await statusOf(`${link}image?name=cat.svg`)).toBe(200);
  for (const name of ['other.svg', way, outside, '../pack.json', 'pack.json', '']) {
    const query = new URLSearchParams({ name });
    expect(await statusOf(`${link}image?${query}`)).toBe(404);
    expect(await statusOf(`${link}draw?${query}`, {}, 'POST')).toBe(404);
  }
  for (const address of ['pack.json', 'in/cat.svg', '..%2Fpack.json']) expect(await statusOf(link + address)).toBe(404);
});

test('a dropped image joins the others under a free name, and anything else is refused', async () => {
  const { folder, pack } = await convertedFolder(['cat.svg']);
  const { call, link } = await editorOn(pack);
  const fish = readFileSync(join(ROOT, 'input-images/fish.svg'));
  expect(await call('image?name=cat.svg', fish)).toBe('cat-2.svg');
  expect(await call('image?name=../../fish.svg', fish)).toBe('fish.svg');
  await expect(call('image?name=notes.png', Buffer.from('hello'))).rejects.toThrow('notes.png: ');
  const tooLong = { 'content-length': LIMITS.bytesParsedWhole + 1 };
  expect(await statusOf(`${link}image?name=big.png`, tooLong, 'POST')).toBe(413);
  expect(readdirSync(join(folder, 'in'))).toEqual(['cat-2.svg', 'cat.svg', 'fish.svg']);
});

test('a second tab cannot write over the work of the first', async () => {
  const { call, change } = await editorOn((await convertedFolder(['cat.svg'])).pack);
  const { work, revision } = await call('pack');
  await change(([cat]) => [{ ...cat, skipped: true }]);
  await expect(call('work', { work, revision })).rejects.toThrow('Another tab');
});

test('a file that is no pack, or a port in use, is exit 2 and leaves nothing behind', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'notes.json'), '{"mine": 1}');
  expect(await nonoforge('edit notes.json --no-open', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('notes.json'),
  });
  const { port } = new URL((await editorOn(join(scratchFolder(), 'new.json'))).link);
  const { status, stderr } = await nonoforge(`edit --no-open --port ${port}`, { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot listen on ${port}`)]);
  expect([readdirSync(cwd), existsSync(join(cwd, 'output'))]).toEqual([['notes.json'], false]);
});
