import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SUBJECTS } from '../../src/art/catalogue.js';
import { FOLDER_THEMES, THEMES } from '../../src/art/subject.js';
import { subjectsTitled } from '../../src/art/titled.js';
import { spritesOf } from '../../src/art/toolkit/sprite.js';
import { seededRandom } from '../../src/support/random.js';
import { ROOT } from '../helpers/command.js';
import { provenPicture } from '../helpers/drawings.js';

test.each(SUBJECTS)(
  '$id gives a no-guess puzzle at its least side, at 20 and at 30, in colour too',
  { tags: 'slow' },
  (subject) => {
    expect(subject.leastSide).toBeLessThanOrEqual(20);
    for (const side of new Set([subject.leastSide, subject.artwork.leastSide, 20, 30])) {
      for (const colours of [1, 4]) {
        const picture = provenPicture(subject, { width: side, height: side }, colours, seededRandom(subject.id));
        expect(picture, `at ${side} in ${colours}`).toBeDefined();
      }
    }
  },
);

test('at least 150 subjects have a detailed drawing, and every theme has some', () => {
  const detailed = SUBJECTS.filter(({ artwork }) => artwork.detailed);
  expect(detailed.length).toBeGreaterThanOrEqual(150);
  expect(new Set(detailed.flatMap(({ themes }) => themes))).toEqual(new Set(THEMES));
});

test('every file of a theme is listed, under the id that it is named for', () => {
  const files = FOLDER_THEMES.flatMap((theme) =>
    readdirSync(join(ROOT, 'src/art/subjects', theme))
      .filter((file) => file !== 'index.ts' && !file.endsWith('parts.ts'))
      .map((file) => `${theme}/${file}`),
  );
  expect(SUBJECTS.map(({ id, themes }) => `${themes[0]}/${id}.ts`).sort()).toEqual(files.sort());
});

test('ids and titles are well formed, and no two subjects share one', () => {
  const ids = SUBJECTS.map(({ id }) => id);
  const titles = SUBJECTS.map(({ title }) => title);
  expect(ids.filter((id, at) => !/^[a-z]+(-[a-z]+)*$/.test(id) || ids.indexOf(id) < at)).toEqual([]);
  expect(titles.filter((title, at) => !/^[A-Z][A-Za-z' -]+$/.test(title) || titles.indexOf(title) < at)).toEqual([]);
});

test('every theme has subjects, and every season is a range of dates', () => {
  expect(new Set(SUBJECTS.flatMap(({ themes }) => themes))).toEqual(new Set(THEMES));
  const days = SUBJECTS.flatMap(({ season }) => (season ? [season.from, season.to] : []));
  expect(days.filter((day) => !/^(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(day))).toEqual([]);
});

test('sprites are rectangles in the letters of their key, and are never stretched to more than twice their size', () => {
  for (const { id, artwork } of SUBJECTS.filter(({ artwork }) => artwork.sprites)) {
    const sprites = spritesOf(artwork.sprites);
    for (const { key, rows } of sprites) {
      const row = new RegExp(`^[.1-9${Object.keys(key).join('')}]{${rows[0].length}}$`, 'i');
      expect(
        rows.filter((text) => !row.test(text)),
        id,
      ).toEqual([]);
    }
    expect(2 * Math.max(...sprites.map(({ side }) => side)), id).toBeGreaterThanOrEqual(artwork.leastSide - 1);
  }
});

test.each([
  ['Cat', ['cat']],
  ['Yin and yang', ['yin-and-yang']],
  ['Elephant and giraffe', ['elephant', 'giraffe']],
  ['Rune', []],
])('the title %s names %j', (title, ids) => expect(subjectsTitled(title).map(({ id }) => id)).toEqual(ids));
