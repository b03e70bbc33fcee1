import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLanguage } from '../../../src/index.js';
import { phrasebookOf } from '../../../src/support/language/phrasebook.js';
import { scratchFolder } from '../../helpers/command.js';

async function load(content, encode = (text) => text) {
  const path = join(scratchFolder(), 'pl.json');
  writeFileSync(path, encode(typeof content === 'string' ? content : JSON.stringify(content)));
  const warnings = [];
  const catalogue = await loadLanguage(path, { onWarning: (text) => warnings.push(text.replace(path, 'pl.json')) });
  return { phrasebook: phrasebookOf(catalogue), warnings };
}

test.each([
  ['de', 'de'],
  ['DE', 'de'],
  ['de-at', 'de-AT'],
  ['de_DE.UTF-8', 'de-DE'],
  ['es-419', 'es-419'],
  ['en', 'en-GB'],
])('%s is %s', async (typed, locale) => {
  expect((await loadLanguage(typed)).locale).toBe(locale);
});

test.each(['cz', 'German', '', 'pl-PL'])('%j is refused with the choices', async (typed) => {
  await expect(loadLanguage(typed)).rejects.toThrow('--language: expected one of en, cs, de, es, fr, or the path');
});

test.each([
  ['a BOM', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file is read with %s, a comment and a trailing comma', async (_, encode) => {
  const { phrasebook } = await load('// Polski\r\n{ "locale": "pl_PL", "page": { "close": "Wyjdź <b>", } }', encode);
  expect(phrasebook.sayer('page')('close')).toBe('Wyjdź <b>');
});

test('what is missing or blank is English, with English plurals, and is named', async () => {
  const { phrasebook, warnings } = await load({ locale: 'ja', common: { title: ' ' } });
  expect(phrasebook.sayer('book')('subtitle', { count: 1 })).toBe('1 puzzle to solve by logic alone');
  expect(warnings).toEqual([expect.stringMatching(/^pl.json: English stands in for \d+ missing keys: common.title, /)]);
});

test('a file may change a few words of a built-in language, and name its own tiers', async () => {
  const { phrasebook, warnings } = await load({
    locale: 'de-CH',
    extends: 'de',
    page: { close: 'Schliessen' },
    tiers: { evil: 'fies' },
  });
  const say = phrasebook.sayer('page');
  expect([say('close'), say('hint'), warnings]).toEqual(['Schliessen', 'Tipp', []]);
  expect(['evil', 'easy', 'constructor'].map((name) => phrasebook.tier(name))).toEqual([
    'fies',
    'leicht',
    'constructor',
  ]);
});

test.each([
  [{ page: { plya: 'Graj' } }, 'pl.json: page.plya: there is no such key, so it is ignored. Did you mean play?'],
  [{ page: { puzzleName: 'Zagadka' } }, 'pl.json: page.puzzleName: it leaves out {number}'],
  [{ locale: 'xx' }, 'pl.json: locale: "xx" is not a known language, so dates and plurals are English'],
])('%j is warned of', async (fields, warning) => {
  expect((await load({ locale: 'pl', extends: 'cs', ...fields })).warnings).toEqual([warning]);
});

test.each([
  [{ locale: undefined }, 'locale: expected text, but it is missing'],
  [{ locale: 'po polsku' }, 'locale: expected a language tag'],
  [{ extends: 'pl' }, 'extends: expected one of en, cs'],
  [{ pages: {} }, 'unknown key "pages". Did you mean "page"?'],
  [{ page: { play: 5 } }, 'page.play: expected text, got 5'],
  [{ page: { play: 'Graj\u001b[2J' } }, 'page.play: expected one line of plain text'],
  [{ page: { puzzleName: 'Nr {numer}' } }, 'page.puzzleName: there is no placeholder {numer}; it takes {number}'],
  [{ page: { puzzleName: 'Nr {number' } }, 'page.puzzleName: not a usable ICU message: expect argument closing brace'],
  [{ book: { subtitle: '{count, plural, one {#}}' } }, 'book.subtitle: not a usable ICU message: missing other clause'],
  [{ page: { playDay: '{date, date}' } }, 'page.playDay: not a usable ICU message: {date} comes as text'],
])('%j is refused', async (fields, cause) => {
  await expect(load({ locale: 'pl', ...fields })).rejects.toThrow(`pl.json: ${cause}`);
});
