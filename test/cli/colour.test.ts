import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { painterFor } from '../../src/commands/shared/ansi.js';
import { paintedText } from '../../src/core/puzzle/puzzle-text.js';
import { readPack } from '../../src/formats/pack/reader.js';
import { validatePack } from '../../src/formats/pack/validate-pack.js';
import { packText } from '../../src/formats/pack/writer.js';
import { colourCluesOf, TULIP_HUES } from '../helpers/colour.js';
import { BIN, folderWith, nonoforge, ROOT, readJson } from '../helpers/command.js';

const FIXTURE = join(ROOT, 'test/fixtures/0.2.0/pack.json');
const TULIP = ['a.a.a', 'aabaa', '.aaa.', 'c.c.c', '.ccc.'];
const stored = readJson(FIXTURE);
const [heart, tulip] = stored.puzzles;

test('the stored version 2 pack opens whole, and passes its check', async () => {
  expect(await readPack(FIXTURE)).toEqual(stored);
  expect([stored.version, tulip.solution, tulip.palette]).toEqual([2, TULIP, ['#c62828', '#fdd835', '#2e7d32']]);
  expect((await nonoforge(['check', FIXTURE])).status).toBe(0);
});

test.each([
  [1, [heart]],
  [2, [heart, tulip]],
])('a pack is written as version %i, alike to a file and to a pipe', async (version, puzzles) => {
  const cwd = folderWith({ 'in.json': { ...stored, puzzles } });
  await nonoforge('pack in.json --out out.json', { cwd });
  expect(readJson(cwd, 'out.json')).toMatchObject({ version, puzzles });
  expect(JSON.parse(packText({}, puzzles)).version).toBe(version);
  const script = '"$0" "$1" pack in.json -q --jobs 1 --out /dev/stdout | cmp - out.json';
  expect(spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd }).status).toBe(0);
});

test.each([
  [{ rowColors: ['a', ...tulip.rowColors.slice(1)] }, 2, 'rowColors[0]: expected 3 letters'],
  [{ palette: tulip.palette.slice(1) }, 2, 'palette: expected 3 colours'],
  [{ solution: ['z.a.a', ...TULIP.slice(1)] }, 2, 'solution[0]: the palette has only 3 colours'],
  [{ columnColors: undefined }, 2, 'columnColors: expected a list'],
  [{}, 1, 'a colour puzzle needs a pack of "version": 2'],
])('a colour puzzle with %j in version %i is refused', (fields, version, cause) => {
  expect(() => validatePack({ ...stored, version, puzzles: [{ ...tulip, ...fields }] })).toThrow(cause);
});

test("a black-and-white puzzle keeps its user's own palette and background", () => {
  const pack = { ...stored, version: 1, puzzles: [{ ...heart, palette: 'warm', background: 3 }] };
  expect(validatePack(pack)).toEqual(pack);
});

test('solve prints letters, a legend and coloured clues, and no escapes into a pipe', async () => {
  const { status, stdout } = await nonoforge(['solve', FIXTURE, '--number', '2', '--steps']);
  expect(status).toBe(0);
  expect(stdout).toContain('Row 2, clue 2a 1b 2a\n    known   ?????\n    gives   aabaa');
  expect(stdout).toMatch(/2a 1b 2a │ +a +a +b +a +a│/);
  expect(stdout).toContain('a red #c62828, b yellow #fdd835, c green #2e7d32, on white #ffffff');
  expect(stdout).not.toContain('\x1b');
});

test.each(['check', 'solve'])('%s shows both solutions of an ambiguous colour puzzle', async (command) => {
  const input = JSON.stringify(colourCluesOf(['a.b', '.ab'], TULIP_HUES));
  const { status, stdout } = await nonoforge(`${command} -`, { input });
  expect([status, stdout.includes('differ in 4 cells')]).toEqual([1, true]);
  expect(
    stdout
      .match(/│ +A +- +b│ \d/g)
      .map((row) => row.at(-1))
      .sort(),
  ).toEqual(['1', '2']);
});

test.each([
  [true, 24, {}, '\x1b[48;2;198;40;40;38;2;255;255;255m1a\x1b[0m'],
  [true, 8, {}, '\x1b[48;5;160;38;5;231m1a\x1b[0m'],
  [true, 24, { NO_COLOR: '1' }, undefined],
  [true, 24, { TERM: 'dumb' }, undefined],
  [false, 24, {}, undefined],
])('on a terminal (%s) of %i bits with %j, a run is painted %j', (isTTY, bits, env, painted) => {
  expect(painterFor({ isTTY, getColorDepth: () => bits }, env)?.('1a', '#c62828')).toBe(painted);
});

test('paint adds only colour to a drawing', () => {
  const painted = paintedText(tulip, TULIP, (text, colour) => `<${colour}${text}>`);
  expect(painted).toContain('<#fdd8351b>');
  expect(painted.replace(/<#.{6}|>/g, '')).toBe(paintedText(tulip, TULIP));
});
