import { describe, expect, test } from 'vitest';
import { SUBJECTS } from '../../../src/art/catalogue.js';
import { GROUP_TITLES } from '../../../src/art/styles.js';
import { cluesOfPicture, generatePuzzle, hint, loadLanguage, stepsOf } from '../../../src/index.js';
import { LANGUAGES } from '../../../src/support/language/built-in.js';
import { ENGLISH } from '../../../src/support/language/catalogue.js';
import { parseCatalogue } from '../../../src/support/language/own-catalogue.js';
import { phrasebookOf } from '../../../src/support/language/phrasebook.js';
import { HEART } from '../../helpers/pictures.js';

const subjectIds = SUBJECTS.map(({ id }) => id);

describe.each(LANGUAGES.filter((tag) => tag !== 'en'))('%s', (tag) => {
  test('has a title for every subject, and for no other', async () => {
    const { subjects } = await loadLanguage(tag);
    expect(Object.keys(subjects).sort()).toEqual(subjectIds);
    const titles = Object.values(subjects);
    expect(titles.filter((title, at) => titles.indexOf(title) !== at)).toEqual([]);
  });

  test('has every key and placeholder that English has, and no other', async () => {
    const warnings = [];
    await parseCatalogue(await loadLanguage(tag), { name: tag, subjectIds, warn: (text) => warnings.push(text) });
    expect(warnings).toEqual([]);
  });

  test('explains whole solves with no English and no gaps', async () => {
    const language = await loadLanguage(tag);
    const texts = [1, 3].flatMap((colours) => {
      const steps = [...stepsOf(generatePuzzle({ seed: tag, size: 15, colours, tier: 'hard' }), { language })];
      return steps.flatMap(({ deductions }) => deductions.map(({ text }) => text));
    });
    expect(texts.length).toBeGreaterThan(100);
    expect(
      texts.filter((text) => /\b(the|cells?|run|is|are|and|empty|red|undefined|NaN)\b|[{}]| {2}/.test(text)),
    ).toEqual([]);
  });
});

test('English has the titles of groups as they are drawn', () => {
  expect(ENGLISH.groups).toEqual(GROUP_TITLES);
});

test.each([
  ['cs', 'page', 'solvedIn', { time: '1:00', hints: 0 }, 'Vyluštěno za 1:00'],
  ['cs', 'page', 'solvedIn', { time: '1:00', hints: 2 }, 'Vyluštěno za 1:00, 2 nápovědy'],
  ['cs', 'page', 'solvedIn', { time: '1:00', hints: 5 }, 'Vyluštěno za 1:00, 5 nápověd'],
  ['cs', 'book', 'subtitle', { count: 1 }, '1 křížovka, na kterou stačí logika'],
  ['cs', 'book', 'subtitle', { count: 4 }, '4 křížovky, na které stačí logika'],
  ['cs', 'book', 'subtitle', { count: 100 }, '100 křížovek, na které stačí logika'],
  ['de', 'book', 'subtitle', { count: 1000 }, '1.000 Rätsel, allein mit Logik zu lösen'],
  ['fr', 'page', 'tally', { solved: 0, count: 9 }, '0 grille résolue sur 9'],
])('%s says %s.%s of %j', async (tag, section, key, values, text) => {
  expect(phrasebookOf(await loadLanguage(tag)).sayer(section)(key, values)).toBe(text);
});

test.each([
  ['cs', 'Řádek 2, legenda 5. Blok délky 5 zabírá celou řadu, takže políčka 1–5 jsou vyplněná.'],
  ['de', 'Zeile 2, Vorgabe 5. Der 5er-Block füllt die ganze Reihe. Also gilt: Felder 1–5 sind gefüllt.'],
  ['es', 'Fila 2, pista 5. El bloque de 5 ocupa toda la línea, así que las casillas 1-5 quedan rellenas.'],
  ['fr', 'Ligne 2, indice 5. Le bloc de 5 occupe toute la rangée, donc les cases 1–5 sont pleines.'],
])('a hint in %s', async (tag, message) => {
  const language = await loadLanguage(tag);
  expect(hint(cluesOfPicture(HEART), Array(5).fill('?????'), { language }).message).toBe(message);
});

test('a Czech colour agrees with its run, its cell and its cells', async () => {
  const language = await loadLanguage('cs');
  const clues = {
    palette: ['#d32f2f', '#2e7d32'],
    rows: [[2, 1]],
    rowColors: ['ab'],
    columns: [[1], [1], [1]],
    columnColors: ['a', 'a', 'b'],
  };
  expect(hint(clues, ['???'], { language }).message).toContain('políčka 1–2 jsou červená a políčko 3 je zelené.');
  expect(hint(clues, ['aaa'], { language }).message).toContain('Vaše značky tvoří červený blok délky 3');
});

test('hint refuses a tag, which it could not load', () => {
  expect(() => hint(cluesOfPicture(HEART), HEART, { language: 'cs' })).toThrow(/language: expected a catalogue/);
});

test('hint refuses a catalogue whose base is not loaded, and does not speak English in its place', () => {
  const language = { locale: 'de-CH', extends: 'de' };
  expect(() => hint(cluesOfPicture(HEART), HEART, { language })).toThrow('must go through loadLanguage');
});
