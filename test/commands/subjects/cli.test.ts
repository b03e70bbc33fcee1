import { expect, test } from 'vitest';
import { SUBJECTS } from '../../../src/art/catalogue.js';
import { nonoforge } from '../../helpers/command.js';

test('--json lists the whole catalogue', async () => {
  const { status, stdout, stderr } = await nonoforge('subjects --json');
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject(
    SUBJECTS.map(({ id, title, themes, leastSide }) => ({ id, title, themes, leastSide })),
  );
});

test('the table has a row for each subject of the theme that fits', async () => {
  const { stdout } = await nonoforge('subjects --theme christmas --size 15');
  const fitting = SUBJECTS.filter(({ themes, leastSide }) => themes.includes('christmas') && leastSide <= 15);
  expect(stdout.match(/^\S+/gm)).toEqual(['id', ...fitting.map(({ id }) => id)]);
  expect(stdout).toMatch(/^christmas-tree +\d+ +\S*christmas\S* +12-\d\d\.\.\d\d-\d\d +Christmas tree$/m);
});
