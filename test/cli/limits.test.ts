/** @module-tag slow */
import { spawnSync } from 'node:child_process';
import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith, ROOT, readJson } from '../helpers/command.js';
import { pixelArt } from '../helpers/images.js';
import { HEART, packOf, puzzleOf } from '../helpers/pictures.js';

/** 512 MB of memory. The cap on processor seconds stops a run that sets to work, and a busy machine doesn't trip it. */
const CAPPED = 'ulimit -d 524288 && ulimit -t 5 && exec "$@"';
const NESTED = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
const PAST_64_MB = 64 * 2 ** 20 + 1;

const LAUGHS = Array.from({ length: 9 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
const DOCTYPE = `[<!ENTITY e0 "laugh">${LAUGHS.join('')}]>`;

function xmlPuzzle(title, run) {
  const clues = (type) => `<clues type="${type}"><line><count>${run}</count></line></clues>`;
  return `<puzzleset><puzzle><title>${title}</title>${clues('rows')}${clues('columns')}</puzzle></puzzleset>`;
}

const packWith = (fields) => JSON.stringify(packOf([{ ...puzzleOf(HEART), ...fields }]));

/** Runs each call in a folder of its own. They share one capped process, so together they must fit the caps. */
function capped(calls) {
  const runs = calls.map(({ words, content = '', length }) => {
    const cwd = folderWith({ 'heart.json': packWith({}) });
    writeFileSync(join(cwd, 'input'), content);
    if (length !== undefined) truncateSync(join(cwd, 'input'), length);
    return { cwd, words };
  });
  const call = ['-c', CAPPED, 'sh', process.execPath, join(ROOT, 'test/helpers/run-each.js'), JSON.stringify(runs)];
  const { status, signal, stdout, stderr } = spawnSync('sh', call, { encoding: 'utf8' });
  expect({ status, signal, stderr }).toEqual({ status: 0, signal: null, stderr: '' });
  const results = JSON.parse(stdout);
  return runs.map(({ cwd }, index) => ({ cwd, ...results[index] }));
}

function expectRefusals(calls) {
  for (const [index, { cwd, status, stderr }] of capped(calls).entries()) {
    const { words, message, name = words } = calls[index];
    expect({ status, stderr }, name).toEqual({ status: 2, stderr: expect.stringMatching(message) });
    expect(readdirSync(cwd), name).toEqual(['heart.json', 'input']);
  }
}

test('a count or a size past its limit is refused', () => {
  const cases = [
    ['generate --count 1000000000000', /limit of 1,000,000/],
    ['generate --size 1000000', /3 to 200/],
    ['generate --size 201x3', /3 to 200/],
    ['convert input --size 1000000', /3 to 200/],
    ['daily --seed a --from 2027-01-01 --days 1000000000', /limit of 1,000,000/],
  ];
  expectRefusals(cases.map(([words, message]) => ({ words, message })));
});

test('a clue of 10^9 is refused in every format', () => {
  const cases = [
    ['.non', 'width 1\nheight 1\nrows\n1000000000\ncolumns\n1\n'],
    ['XML', xmlPuzzle('Big', 1e9)],
    ['JSON', '{"rows": [[1000000000]], "columns": [[1]]}'],
    ['a game ID', '1x1:1000000000/1\n'],
    ['a pack', packWith({ rows: [[1e9], [5], [5], [3], [1]] })],
  ];
  expectRefusals(
    cases.map(([name, content]) => ({ name, words: 'check input', content, message: /^input.*1,?000\b/ })),
  );
});

test('a side past 1,000 is refused in every format', () => {
  const cases = [
    ['.non', 'width 1000000000\nheight 1000000000\nrows\n1\ncolumns\n1\n'],
    ['a game ID', '1000000000x1000000000:1/1\n'],
    ['a puzz.link URL', 'https://puzz.link/p?nonogram/1000000000/1000000000/1\n'],
    ['a text picture', `${'#'.repeat(1001)}\n`],
    ['a pack', packWith({ width: 1e9 })],
  ];
  expectRefusals(
    cases.map(([name, content]) => ({ name, words: 'check input', content, message: /^input.*1,?000\b/ })),
  );
});

test('JSON nested 100,000 deep is refused', () => {
  const cases = [
    ['check input', NESTED],
    ['check input', `{"rows": ${NESTED}}`],
    ['pack input', packWith({ extra: 'here' }).replace('"here"', NESTED)],
    ['export input --format html', packWith({}).replace('"puzzles"', `"extra": ${NESTED}, "puzzles"`)],
    ['generate --tiers input', `{"tiers": ${NESTED}}`],
    ['daily --seed a --from 2027-01-01 --days 1 --schedule input', `{"week": ${NESTED}}`],
    ['convert heart.json --settings input', `{"a.png": ${NESTED}}`],
  ];
  expectRefusals(cases.map(([words, content]) => ({ words, content, message: /^input.*64/ })));
});

test('a file past 64 MB is refused', () => {
  const cases = [
    ['check input', '<?xml version="1.0"?><puzzleset>'],
    ['tune heart.json --times input', 'id,seconds\n'],
    ['generate --tiers input', '{"tiers": ['],
    ['convert heart.json --settings input', '{"a.png": {'],
  ];
  expectRefusals(
    cases.map(([words, start]) => ({
      words,
      content: start.padEnd(2 ** 17),
      length: PAST_64_MB,
      message: /^input.*64 MB/,
    })),
  );
});

test('a tiers file or a catalogue of countless keys is refused before they are kept', () => {
  const keys = Array.from({ length: 100_000 }, (_, index) => `"${index}x15": 1`).join();
  const cases = [
    ['generate --tiers input', `{"tiers": [{"name": "a", "maxPasses": {${keys}}}]}`],
    ['generate --language input', `{"locale": "pl", "tiers": {${keys}}}`],
  ];
  expectRefusals(cases.map(([words, content]) => ({ words, content, message: /^input.*100,000 values/ })));
});

test('entities in an XML puzzle are not expanded', () => {
  const content = `<!DOCTYPE puzzleset ${DOCTYPE}${xmlPuzzle('&e9;', 1)}`;
  expectRefusals([{ words: 'pack input', content, message: /^input.*entit/ }]);
});

function rejectionOf(image) {
  const [{ cwd, status }] = capped([{ words: 'convert input --out out.json', content: image }]);
  expect(status).toBe(1);
  return readJson(cwd, 'out.json').rejected[0];
}

test('entities in an SVG are not expanded', () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>&e9;</text></svg>';
  expect(rejectionOf(`<!DOCTYPE svg ${DOCTYPE}${svg}`)).toMatchObject({ file: 'input', reason: 'unreadable' });
});

test('an image whose header claims billions of pixels is not decoded', async () => {
  const png = await pixelArt(HEART).png().toBuffer();
  png.writeUInt32BE(100_000, 16);
  png.writeUInt32BE(100_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  expect(rejectionOf(png)).toMatchObject({ reason: 'too-large', message: expect.stringContaining('250 million') });
});
