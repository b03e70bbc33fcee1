import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/support/language/catalogue.js';
import { folderWith, nonoforge, readJson, spawnNonoforge } from '../helpers/command.js';
import { pageAnswers } from '../helpers/page-data.js';

const CAT = 'generate --subject cat --count 1 --seed a --jobs 1 --quiet';
const POLISH = { locale: 'pl', page: { hint: '</script>Podpowiedź' }, subjects: { cat: 'kot' } };

function desk() {
  const cwd = folderWith({ 'pl.json': POLISH });
  return {
    run: (words) => nonoforge(words, { cwd }),
    pack: (name) => readJson(cwd, name),
    text: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test('generate changes only the titles, and English is the default to the byte', async () => {
  const { run, pack, text } = desk();
  await run(`${CAT} --out plain.json`);
  for (const tag of ['en', 'cs']) await run(`${CAT} --language ${tag} --out ${tag}.json`);
  expect(text('en.json')).toBe(text('plain.json'));
  const [english] = pack('en.json').puzzles;
  expect(pack('cs.json').recipe.language).toBe('cs');
  expect(pack('cs.json').puzzles).toEqual([
    { ...english, title: 'Kočka', source: { ...english.source, titles: { en: 'Cat', cs: 'Kočka' } } },
  ]);
});

test("a page has the pack's language or the one asked for, and no other", async () => {
  const { run, text } = desk();
  await run(`${CAT} --language cs --out cs.json`);
  await run('pack cs.json --out gathered.json');
  await run('export gathered.json --out cs.html');
  await run('export cs.json --language de_AT --out de.html');
  expect(text('cs.html')).toContain('<html lang="cs">');
  expect(text('de.html')).toMatch(/<html lang="de-AT">[\s\S]*<title>Nonogramme</);
  expect(['cs.html', 'de.html'].map((name) => pageAnswers(text(name))[0].title)).toEqual(['Kočka', 'Katze']);
  const sentences = [ENGLISH.page, ENGLISH.hints, ENGLISH.common]
    .flatMap(Object.values)
    .filter((one) => /[a-z] [a-z]/.test(one));
  expect(['Kočka', 'Nápověda', 'Hund', ...sentences].filter((other) => text('de.html').includes(other))).toEqual([]);
});

test("a catalogue of the user's own is used, warned of once, and never replaced", async () => {
  const { run, pack, text } = desk();
  await run(`${CAT} --language pl.json --out cat.json`);
  expect(pack('cat.json')).toMatchObject({ recipe: { language: 'pl.json' }, puzzles: [{ title: 'Kot' }] });
  expect((await run('solve cat.json --steps --language pl.json')).stderr.match(/English stands in/g)).toHaveLength(1);
  expect((await run('export cat.json --out cat.html')).stderr).toContain('it was made with --language "pl.json"');
  await run('export cat.json --language pl.json --out cat.html');
  expect(text('cat.html')).toContain('\\u003c/script>Podpowiedź');
  expect(text('cat.html')).toContain('Download my times');
  for (const words of [CAT, 'export cat.json --format html', 'daily --from 2027-01-04 --days 1']) {
    expect((await run(`${words} --language pl.json --out pl.json --force`)).status).toBe(2);
  }
  expect(pack('pl.json')).toEqual(POLISH);
});

test('a calendar keeps its language in a redo, and in a later run', async () => {
  const { run, pack } = desk();
  const daily = 'daily --seed a --jobs 1 --out days.json';
  await run(`${daily} --from 2099-01-05 --days 1 --language cs`);
  await run(`${daily} --redo 2099-01-05`);
  const titles = new Map(
    JSON.parse((await run('subjects --json --language cs')).stdout).map(({ id, title }) => [id, title]),
  );
  expect(titles.get('cat')).toBe('Kočka');
  const [{ title, source }] = pack('days.json').puzzles;
  expect(title).toBe(titles.get(source.subject));
  await run(`${daily} --from 2099-01-06 --days 1`);
  const [, later] = pack('days.json').puzzles;
  expect(later.title).toBe(titles.get(later.source.subject));
});

test('a redo inside a range that adds no day keeps the language and colours too', async () => {
  const { run, pack } = desk();
  const daily = 'daily --seed a --jobs 1 --out days.json --from 2099-01-05 --days 2';
  await run(`${daily} --language cs --colours 3`);
  const [before] = pack('days.json').puzzles;
  expect(await run(`${daily} --redo 2099-01-05`)).toMatchObject({ status: 0, stderr: '' });
  const [after] = pack('days.json').puzzles;
  expect(after.id).not.toBe(before.id);
  expect(after).toMatchObject({ title: after.source.titles.cs, palette: expect.any(Array) });
});

test("a redo asks for the user's own catalogue, and does not fall back to English", async () => {
  const { run } = desk();
  const daily = 'daily --seed a --jobs 1 --out days.json';
  await run(`${daily} --from 2099-01-05 --days 1 --language pl.json`);
  expect((await run(`${daily} --redo 2099-01-05`)).status).toBe(0);
  await run(`${daily} --from 2099-01-06 --days 1 --language en`);
  expect(await run(`${daily} --redo 2099-01-05`)).toMatchObject({
    status: 2,
    stderr: '--redo: 2099-01-05 was made with --language "pl.json"; give that again\n',
  });
  expect((await run(`${daily} --redo 2099-01-05 --language pl.json`)).status).toBe(0);
});

test("solve gives its steps in the player's language, and its verdict in English", async () => {
  const { run } = desk();
  await run(`${CAT} --colours 3 --out cat.json`);
  const { stdout } = await run('solve cat.json --steps --language de');
  expect(stdout).toMatch(/^cat.json: puzzle 1 \("Katze", .* no-guess[\s\S]*Farben: a [A-Z][\s\S]*Durchgang 1: Zeilen/);
  expect(stdout).not.toMatch(/\b(Row|known|cells?|on)\b/);
  const { steps } = JSON.parse((await run('solve cat.json --json --language de')).stdout);
  expect(steps[0].deductions[0].text).toContain('Feld');
});

test('an unknown language is refused before anything is written', async () => {
  const { run, text } = desk();
  expect(await run(`${CAT} --language xx --out cat.json`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('en, cs'),
  });
  expect(() => text('cat.json')).toThrow('ENOENT');
});

test('an English generate loads no catalogue, formatter or schema, even where it replaces its last pack', () => {
  const cwd = folderWith({});
  const loadedBy = (words) => spawnNonoforge(words, { cwd, env: { NODE_DEBUG: 'esm' } }).stderr;
  const [first, again] = [loadedBy(CAT), loadedBy(CAT)];
  const english = first + again;
  expect(english).toMatch(/bundle\/generate-/);
  expect(english.match(/node_modules\/|bundle\/(en|cs|phrasebook|reading)-/)?.[0]).toBeUndefined();
  const others = loadedBy(`${CAT} --language cs`) + loadedBy('solve cat.json --steps');
  for (const name of ['en', 'cs', 'phrasebook', 'reading']) expect(others.includes(`bundle/${name}-`), name).toBe(true);
});

test('a day file keeps the language that its day was made in, and is exported in it', async () => {
  const { run, pack, text } = desk();
  const daily = 'daily --seed a --jobs 1 --out days.json --split days --until all';
  await run(`${daily} --from 2099-01-06 --days 1 --language de`);
  expect((await run(`${daily} --from 2099-01-05 --days 3 --language en`)).stdout).toContain(
    '2 files written, 1 unchanged',
  );
  expect([5, 6, 7].map((day) => pack(`days/2099-01-0${day}.json`).recipe.language)).toEqual([
    undefined,
    'de',
    undefined,
  ]);
  await run('export days/2099-01-06.json --until all --out day.html');
  expect(text('day.html')).toContain('<html lang="de">');
});
