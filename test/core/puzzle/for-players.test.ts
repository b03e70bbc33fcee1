import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { forPlayers } from '../../../src/core/puzzle/for-players.js';
import { monoSchema } from '../../../src/formats/pack/schema.js';
import { HEART, puzzleOf } from '../../helpers/pictures.js';

const heart = puzzleOf(HEART, { title: 'Heart', author: 'A. Setter' });
const reveal = { palette: ['#ffffff'], grid: Array(5).fill('00000') };
const mosaic = { name: 'Heart', columns: 1, rows: 1, places: [[0, 0]] };

test('only listed fields and "public" pass, at every depth', () => {
  const open = { ...heart, source: { kind: 'image' }, reveal, mosaic, public: { sponsor: { name: 'Acme' } } };
  const shown = forPlayers({
    ...open,
    'x-fee': 200,
    constructor: 'private',
    palette: ['private'],
    difficulty: { ...heart.difficulty, note: 'private' },
    source: { kind: 'image', file: 'clients/acme/logo.svg', doubtful: true, subject: { own: 1 }, titles: ['private'] },
    reveal: { ...reveal, note: 'private' },
    mosaic: { ...mosaic, note: 'private' },
  });
  expect(shown).toEqual(open);
  expect(monoSchema.safeParse(shown).success).toBe(true);
});

test.each(['private', null, { name: 'private' }])('a user\'s own "mosaic" of %j stays private', (own) => {
  expect(forPlayers({ ...heart, mosaic: own })).not.toHaveProperty('mosaic');
});

test.each(['0.1.0', '0.2.0'])('a generated day of %s keeps its bytes', (release) => {
  const { puzzles } = JSON.parse(readFileSync(`test/fixtures/${release}/calendar.json`, 'utf8'));
  const drawn = puzzles.filter(({ source }) => source.kind === 'generated');
  expect(drawn.length).toBeGreaterThan(0);
  expect(JSON.stringify(drawn.map(forPlayers))).toBe(JSON.stringify(drawn));
});

test.each(['acme/logo.png', `acme/logo.png ${heart.id}`])('a mosaic stored under the name "%s" loses it', (name) => {
  const source = { kind: 'image', file: 'acme/logo.png' };
  const shown = forPlayers({ ...heart, title: `${name} 1/1`, source, mosaic: { ...mosaic, name } });
  expect(shown.title).toBe('1/1');
  expect(JSON.stringify(shown)).not.toMatch(/acme|logo/);
});
