import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SUBJECTS } from '../../../src/art/catalogue.js';
import { suits } from '../../../src/art/search/choice.js';
import { generate, generatePuzzle, STYLE_NAMES, subjects } from '../../../src/index.js';
import { readJson, scratchFolder } from '../../helpers/command.js';

async function generated(options) {
  const out = join(scratchFolder(), 'pack.json');
  await generate({ seed: 'deck', size: 20, jobs: 1, out, ...options });
  return readJson(out);
}

const subjectsIn = ({ puzzles }) => puzzles.map(({ source }) => source.subject);

test('no subject returns while others wait, and shards deal as the whole run does', async () => {
  const wish = { style: 'mixed', theme: ['food'], size: { width: 20, height: 20 } };
  const ids = SUBJECTS.filter((subject) => suits(wish, subject)).map(({ id }) => id);
  const options = { theme: 'food', count: ids.length + 3 };
  const whole = await generated(options);
  expect(subjectsIn(whole).slice(0, ids.length).sort()).toEqual(ids);
  expect(new Set(subjectsIn(whole).slice(-ids.length)).size).toBe(ids.length);
  const shards = [await generated({ ...options, shard: '1/2' }), await generated({ ...options, shard: '2/2' })];
  expect(shards.flatMap(({ puzzles }) => puzzles)).toEqual(whole.puzzles);
});

test('named subjects are drawn alone, however the list is typed, and the recipe makes them again', async () => {
  const pack = await generated({ subject: ' Owl, cat,', colors: 3, count: 4 });
  expect(subjectsIn(pack).sort()).toEqual(['cat', 'cat', 'owl', 'owl']);
  const { command, nonoforge, ...recipe } = pack.recipe;
  expect(await generated(recipe)).toEqual(pack);
  expect(generatePuzzle({ seed: 'deck', size: 20, subject: ['cat', 'owl'], colours: 3 })).toEqual(pack.puzzles[0]);
});

test.each([
  [{ subject: 'rabit' }, 'there is no subject "rabit". Did you mean rabbit?'],
  [{ subject: '' }, '--subject: expected a name'],
  [{ theme: 'anmals' }, 'Did you mean "animals"?'],
  [{ subject: 'cat', style: 'blob' }, 'cat is not of the style blob'],
  [{ theme: 'vehicles', style: 'blob' }, 'no subject of vehicles is of the style blob'],
  [{ subject: 'cat', size: '40x3' }, /--size: cat needs at least \d+ cells each way, got 40x3/],
  [{ except: 'devl' }, 'there is no subject or theme "devl". Did you mean devil?'],
  [{ subject: 'cat', except: 'animals' }, '--except leaves out cat'],
  [{ theme: 'food', except: 'food' }, '--except leaves out all of the theme food'],
  [{ colours: 9 }, '--colours: expected a whole number from 1 to 8'],
])('%j is refused', (options, message) => expect(generated(options)).rejects.toThrow(message));

test('subjects and themes can be left out, and the recipe records that', async () => {
  const pack = await generated({ theme: 'fantasy', except: 'Devil, halloween', count: 40 });
  const left = ['devil', ...(await subjects({ theme: 'halloween' })).map(({ id }) => id)];
  expect(subjectsIn(pack).filter((id) => left.includes(id))).toEqual([]);
  expect(pack.recipe.except).toBe('devil,halloween');
});

test('a plain subject comes on a large grid only when it is named', async () => {
  expect(subjectsIn(await generated({ theme: 'sport', size: 25, count: 50 }))).not.toContain('dice');
  expect(subjectsIn(await generated({ subject: 'dice', size: 25, count: 1 }))).toEqual(['dice']);
});

test.each(STYLE_NAMES)('the style %s reaches each tier', (style) => {
  for (const tier of ['easy', 'medium', 'hard', 'expert']) {
    expect(generatePuzzle({ seed: 'tiers', style, tier })).toMatchObject({ difficulty: { tier } });
  }
});

test('colour puzzles come in every tier unasked, and use their colours', async () => {
  const { version, puzzles } = await generated({ colours: 4, count: 60, size: 15 });
  expect([version, new Set(puzzles.map(({ difficulty }) => difficulty.tier)).size]).toEqual([2, 4]);
  expect(puzzles.filter(({ palette }) => [3, 4].includes(palette?.length)).length).toBeGreaterThanOrEqual(54);
});

test('a tiny grid goes on with patterns once its subjects are spent', { tags: 'slow' }, async () => {
  const dealt = subjectsIn(await generated({ size: 5, count: 1500 }));
  expect([dealt.length, dealt[0], dealt.at(-1)]).toEqual([1500, expect.any(String), undefined]);
});
