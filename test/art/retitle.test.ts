import { expect, test } from 'vitest';
import { SUBJECTS } from '../../src/art/catalogue.js';
import { Retitler } from '../../src/art/retitle.js';
import { loadLanguage } from '../../src/index.js';

const into = async (language) => new Retitler(await loadLanguage(language));
const drawn = (title, subject) => ({ title, source: { kind: 'generated', subject } });

test.each([
  ['cs', 'Cat', 'cat', 'Kočka'],
  ['cs', 'Cat and dog', 'cat', 'Kočka a pes'],
  ['cs', 'Church and Eiffel Tower', 'church', 'Kostel a Eiffelova věž'],
  ['de', 'Church and Greek temple', 'church', 'Kirche und griechischer Tempel'],
  ['es', 'Tent and igloo', 'tent', 'Tienda de campaña e iglú'],
  ['fr', 'Moon and star', 'moon', 'Lune et étoile'],
  ['de', 'Parade', 'cat', 'Tierparade'],
  ['cs', 'Cat', undefined, 'Kočka'],
  ['cs', 'Mountain lake by night', undefined, 'Mountain lake by night'],
  ['cs', 'Our Mimi', 'cat', 'Our Mimi'],
  ['cs', 'Cat and Mimi', 'cat', 'Cat and Mimi'],
  ['cs', 'Cat by night', 'cat', 'Cat by night'],
  ['cs', 'Dog', 'cat', 'Dog'],
])('in %s, %j of %s is %j', async (language, title, subject, expected) => {
  expect((await into(language)).titleOf(drawn(title, subject))).toBe(expected);
});

test("every subject's title is known for its own", async () => {
  const titled = new Retitler({ locale: 'cs', subjects: Object.fromEntries(SUBJECTS.map(({ id }) => [id, `=${id}`])) });
  expect(SUBJECTS.filter(({ id, title }) => titled.titleOf(drawn(title, id)) !== `=${id}`)).toEqual([]);
});

test("an image's title stays, even where it is a subject's", async () => {
  expect((await into('cs')).titleOf({ title: 'Cat', source: { kind: 'image' } })).toBe('Cat');
});

test('a title goes from any language to any other, until someone edits it', async () => {
  const polish = (await into({ locale: 'pl', subjects: { cat: 'kot', dog: 'pies' } })).retitled(
    drawn('Cat and dog', 'cat'),
  );
  expect(polish.title).toBe('Kot i pies');
  expect((await into('de')).titleOf(polish)).toBe('Katze und Hund');
  expect((await into('en')).titleOf(polish)).toBe('Cat and dog');
  expect((await into('de')).titleOf({ ...polish, title: 'Mruczek' })).toBe('Mruczek');
});

test.each([[null], ['old'], [['Old name']], [{ fr: 'Minou' }]])(
  "a user's own source.titles of %j is kept",
  async (titles) => {
    const source = { kind: 'generated', subject: 'cat', titles };
    expect((await into('cs')).retitled({ title: 'Cat', source })).toEqual({ title: 'Kočka', source });
  },
);
