import { linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { guardOutput } from '../../../src/support/files/output-guard.js';
import { readText } from '../../../src/support/files/text-source.js';

const folder = mkdtempSync(join(tmpdir(), 'nonoforge-guard-'));
afterAll(() => rmSync(folder, { recursive: true }));

const at = (name) => join(folder, name);
const NOTE = {
  objection: async (path) => ((await readText(path)).startsWith('note') ? undefined : 'it is not a note'),
};
const guard = (name, context = {}, kind = NOTE) => guardOutput(at(name), '--notes', kind, context);

writeFileSync(at('note'), 'note: one');
writeFileSync(at('wide'), '\uFEFFnote: two', 'utf16le');
writeFileSync(at('other'), 'something else');
writeFileSync(at('empty'), '');
linkSync(at('note'), at('hard'));
symlinkSync(at('note'), at('soft'));
mkdirSync(at('real'));
symlinkSync(at('real'), at('linked'), 'junction');

test.each(['missing', 'empty', 'note', 'wide'])('%s may be written', async (name) => {
  await expect(guard(name, { reads: [at('other'), undefined, {}] })).resolves.toBeUndefined();
});

test('a file of another kind is replaced only with force', async () => {
  await expect(guard('other')).rejects.toThrow('other: it is not a note; choose another --notes, or give --force');
  await expect(guard('other', { force: true })).resolves.toBeUndefined();
});

test.each(['note', 'hard', 'soft'])('an input is never replaced under the name %s', async (name) => {
  await expect(guard(name, { reads: [at('note')], force: true })).rejects.toThrow("also one of this run's inputs");
});

test.each([
  ['hard', 'note'],
  ['linked/new', 'real/new'],
])('%s and %s are one output', async (name, other) => {
  const context = { alsoWrites: { '--out': at(other) }, force: true };
  await expect(guard(name, context)).rejects.toThrow('--notes and --out name the same file');
});
