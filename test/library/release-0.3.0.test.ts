import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { convert, daily, generate, readPack } from '../../src/index.js';
import { editorOn } from '../commands/edit/editor.js';
import { nonoforge, ROOT, readJson, scratchFolder } from '../helpers/command.js';
import { HEART } from '../helpers/pictures.js';

/** Release 0.3.0 wrote or read these files. Every later release must open them as they are, so never make them again. */
function stored() {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'test/fixtures/0.3.0'), folder, { recursive: true });
  for (const name of ['cat.svg', 'fish.svg', 'key.svg'])
    cpSync(join(ROOT, 'input-images', name), join(folder, 'in', name));
  return (name) => join(folder, name);
}

test.each(['pack.json', 'campaign.json', 'calendar.json'])('%s opens whole, and passes check', async (name) => {
  const path = stored()(name);
  expect(await readPack(path)).toEqual(readJson(path));
  expect((await nonoforge(['check', path])).status).toBe(0);
});

test('a calendar is extended whole, with the schedule and the language that it remembers', async () => {
  const out = stored()('calendar.json');
  const before = readJson(out).puzzles;
  await daily({ from: '2027-01-11', days: 3, out });
  expect(readJson(out).puzzles).toEqual([
    ...before,
    expect.objectContaining({ width: 10, source: expect.objectContaining({ titles: expect.any(Object) }) }),
    expect.objectContaining({ width: 12, palette: expect.any(Array) }),
  ]);
});

test('a tiers file means the same', async () => {
  const at = stored();
  const { out } = await generate({ tiers: at('tiers.json'), size: 10, tier: 'easy', seed: 'a', out: at('a.json') });
  expect(readJson(out).puzzles.filter(({ difficulty }) => difficulty.passes <= 4)).toHaveLength(10);
});

test("the editor's settings give its edits again, and its draft keeps the unfinished painting", async () => {
  const at = stored();
  const { work } = await (await editorOn(at('pack.json'))).call('pack');
  expect(work.changes).toMatchObject([{ image: 'key.svg', painting: { solution: ['#..', '.#.', '..#'] } }]);
  const { out } = await convert({ inputs: [at('in')], settings: at('pack.settings.json'), out: at('a.json') });
  expect(readJson(out).puzzles).toMatchObject([{ title: 'Love', solution: HEART }, { palette: expect.any(Array) }, {}]);
});
