import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { findPuzzleFiles, openPuzzles } from '../../src/formats/read-puzzles.js';
import { LIMITS } from '../../src/support/limits.js';
import { scratchFolder } from '../helpers/command.js';
import { HEART, packOf, puzzleOf } from '../helpers/pictures.js';
import { FLAG, FLAG_CLUES, fileText, readFile, saved } from './reading-helpers.js';

const TITLED = { ...FLAG_CLUES, title: 'Café' };
const PACK = JSON.stringify(packOf([puzzleOf(HEART, { title: 'Café' })]), null, 1);
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452c3a9ff', 'hex');
const TEXTS = {
  pack: PACK,
  non: fileText('non', [TITLED]),
  xml: fileText('xml', [TITLED]),
  tatham: fileText('tatham', [TITLED]),
  puzzlink: fileText('puzzlink', [TITLED]),
  json: JSON.stringify(TITLED, null, 1),
  picture: FLAG.join('\n'),
  g: fileText('g', [TITLED]),
  mk: '3 4\n2 1\n0\n1 1\n#\n1 1\n1\n0\n1 1\n',
  nin: '4 3\n2 1\n0\n1 1\n1 1\n1\n0\n1 1\n',
  cwd: '3\n4\n2 1\n0\n1 1\n\n1 1\n1\n0\n1 1\n',
  pbm: 'P1\n4 3\n1101\n0000\n1001\n',
  bits: '1,1,0,1\n0,0,0,0\n1,0,0,1\n',
};

describe.each(Object.entries(TEXTS))('%s under a misleading name', (format, text) => {
  test.each([
    ['a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['tabs and trailing blanks', `\n\t${text.replaceAll('\n', ' \t\n\t')}\n\n`],
  ])('reads the same with %s', async (_, content) => {
    const clean = await readFile(saved(text));
    expect(clean).toHaveLength(1);
    expect(await readFile(saved(content, 'puzzle.xml'))).toEqual(clean);
  });

  test('in UTF-16 with no BOM is refused with the cure, unless XML declares it', async () => {
    const reading = readFile(saved(Buffer.from(text, 'utf16le').swap16()));
    if (format === 'xml') expect(await reading).toMatchObject([TITLED]);
    else await expect(reading).rejects.toThrow('save it as UTF-8');
  });
});

test.each(Object.keys(TEXTS).slice(1))('the %s sample holds the flag', async (format) => {
  expect(await readFile(saved(TEXTS[format]))).toMatchObject([FLAG_CLUES]);
});

test.each([
  ['ISO-8859-2', 'Růže', 'iso-8859-2'],
  ['windows-1251', 'Роза', 'windows-1251'],
  ['Shift_JIS', '富士山', 'shift_jis'],
  ['ISO-8859-1', '“€”', 'windows-1252'],
  ['ISO-8859-2', 'Růže', 'utf8'],
  ['UTF-16', 'Růže', 'utf8'],
])('XML that declares %s keeps the title %s when saved as %s', async (declared, title, encoding) => {
  const text = fileText('xml', [{ ...FLAG_CLUES, title }]).replace('UTF-8', declared);
  expect(await readFile(saved(iconv.encode(text, encoding)))).toEqual([{ ...FLAG_CLUES, title }]);
});

test('a pack is told whatever the order of its fields', async () => {
  const { puzzles, ...header } = JSON.parse(PACK);
  for (const pack of [
    { puzzles, ...header },
    { notes: 'x'.repeat(200_000), ...header, puzzles },
  ]) {
    expect((await openPuzzles(saved(JSON.stringify(pack)))).pack).toBeDefined();
  }
});

test.each([
  ['many blank lines', '\n'.repeat(300_000) + TEXTS.non, TITLED],
  [
    'a long title',
    fileText('non', [{ ...TITLED, title: 'é'.repeat(99_000) }]),
    { ...TITLED, title: 'é'.repeat(99_000) },
  ],
])('a file that opens with %s is still told', async (_, text, puzzle) => {
  expect(await readFile(saved(text))).toEqual([puzzle]);
});

test.each(['title "', '<puzzle><title>'])('endless text after %s is refused', async (opening) => {
  await expect(readFile(saved(opening + 'a'.repeat(11 * 2 ** 20)))).rejects.toThrow('line 1: past the limit of 10 MB');
});

test('a long list comes in numbered batches, from the start on each call', async () => {
  const file = await openPuzzles(saved(TEXTS.tatham.repeat(600)));
  for (let call = 0; call < 2; call++) {
    const seen = [];
    for await (const { first, puzzles } of file.batches()) seen.push([first, puzzles.length]);
    expect(seen).toEqual([
      [0, 334],
      [334, 266],
    ]);
  }
});

test.each([
  ['a.non', ' \n', 'the file is empty'],
  ['a.non', '\nDear editor,', 'line 2: not a puzzle file'],
  ['a.non', 'width 2\nheight x', 'line 2: height: expected a number'],
  ['a.xml', '<puzzleset/>', 'the file holds no puzzle'],
  ['a.xml', Buffer.from(TEXTS.xml.replace('UTF-8', 'elvish'), 'latin1'), 'it is not UTF-8 throughout'],
  ['a.non', Buffer.from(TEXTS.non, 'latin1'), 'it is not UTF-8 throughout; save it as UTF-8'],
  ['a.png', PNG, 'not a puzzle file: it is an image'],
  ['a.nonpack.gz', gzipSync(TEXTS.non), 'not a puzzle file: it is compressed'],
  ['a.json', PACK.replace('"version": 1', '"version": 3'), 'the pack is version 3'],
])('names %s and the cause, case %#', async (name, content, cause) => {
  await expect(readFile(saved(content, name))).rejects.toThrow(`${name}: ${cause}`);
});

test.each(['xml', 'json'])('%s past 64 MB is refused before it is parsed', async (format) => {
  const path = saved(TEXTS[format].padEnd(200_000));
  truncateSync(path, LIMITS.bytesParsedWhole + 1);
  await expect(openPuzzles(path)).rejects.toThrow('past the limit of 64 MB');
});

describe('in a folder', () => {
  const FOREIGN = {
    'README.md': `# Puzzles\n\n${TEXTS.non}`,
    LICENSE: 'Free to use.',
    'notes.txt': '# To do\n10:30 call the printer\n15x15: 12 kept\n',
    'photo.png': PNG,
    'font.bin': PNG,
    'report.html': '<!doctype html><p>12 kept',
    'drawing.svg': '<svg/>',
    'settings.xml': '<?xml version="1.0"?><settings/>',
    'tiers.json': '{"format": "nonoforge-tiers", "version": 1, "tiers": []}',
    'verdicts.json': '[{"file": "a.non", "verdict": "no-guess"}]',
    'times.csv': 'id,seconds\nab,12\n',
    '.gitkeep': '',
    'config.toml': '[site]\nname = "x"\nwidth = 4\n',
    'setup.desktop': '[Desktop Entry]\nName=x\n',
    'todo.txt': '[ ] print it\nwidth 4\nask about the paper\n',
    'rules.mk': 'all:\n\tcc a.c\n',
    'grammar.g': 'rule\n: NAME\n;\n',
    build: '#!/bin/sh\n##########################\nmake\n',
    Makefile: '##########################\n# Build\nall: a\n',
    VERSION: '1\n',
    'sizes.csv': '10,20\n30,40\n50,60\n',
  };
  const BROKEN = {
    'empty.non': '',
    'prose.non': 'Dear editor,',
    'empty.json': '',
    'cut.json': '{"title": "Fl',
    'cut-pack.json': PACK.slice(0, 200),
    'cut.xml': '<?xml version="1.0"?>\n<puzz',
    'first-line.txt': `4y3:1/1\n${TEXTS.tatham}`,
    'short.mk': '3 4\n2 1\n#\n1 1\n',
    'short.dat': 'width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n',
    'ragged.txt': '##.\n#x\n',
    'mixed.txt': Buffer.concat([Buffer.from(TEXTS.non), Buffer.from('by "é"\n', 'latin1')]),
    'wide.txt': Buffer.from(TEXTS.non, 'utf16le'),
    'many.nonpack.gz': gzipSync(TEXTS.non),
  };

  function folderOf(files) {
    const folder = scratchFolder();
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  }
  const found = async (...inputs) => (await findPuzzleFiles(inputs)).map(({ name }) => name).sort();

  test('other files are passed over, and broken puzzle files are not', async () => {
    const folder = folderOf({ ...FOREIGN, ...BROKEN, ...TEXTS });
    mkdirSync(join(folder, 'more'));
    symlinkSync('nowhere', join(folder, 'more/link'));
    expect(await found(folder)).toEqual([...Object.keys({ ...BROKEN, ...TEXTS }), 'more/link'].sort());
  });

  test('a file that is named is never passed over', async () => {
    expect(await found(join(folderOf(FOREIGN), 'README.md'))).toEqual(['README.md']);
  });

  test('no puzzle files at all is an error', async () => {
    await expect(found(folderOf(FOREIGN))).rejects.toThrow('it holds no puzzle files');
  });
});
