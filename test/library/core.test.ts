import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { generatePuzzle } from '../../src/core.js';
import { ROOT } from '../helpers/command.js';
import { HEART } from '../helpers/pictures.js';

const PAGE = `
  import { cluesOfPicture, generatePuzzle, hint, scorePuzzle, solvePuzzle, validatePack } from 'nonoforge/core';
  const heart = cluesOfPicture(${JSON.stringify(HEART)});
  const puzzle = generatePuzzle({ seed: 'page', size: 12, tier: 'medium' });
  globalThis.results = JSON.stringify({
    solved: solvePuzzle(heart),
    searched: solvePuzzle({ rows: [[1], [1]], columns: [[1], [1]] }).verdict,
    hint: hint(heart, Array(5).fill('?????')).kind,
    score: scorePuzzle(heart),
    puzzles: validatePack({ format: 'nonoforge-pack', version: 1, puzzles: [puzzle] }).puzzles,
  });`;

test('the core bundles for a browser, and runs with nothing of Node', () => {
  // For this platform esbuild fails on any Node built-in.
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: PAGE, resolveDir: join(ROOT, 'test') },
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
  });
  expect(
    Object.keys(metafile.inputs).filter((file) => /sharp|dist\/(io|jobs|commands|image|render)\//.test(file)),
  ).toEqual([]);
  const page = { performance, TextEncoder, TextDecoder };
  runInNewContext(outputFiles[0].text, page);
  expect(JSON.parse(page.results)).toMatchObject({
    solved: { verdict: 'no-guess', passes: 4, solution: HEART },
    searched: 'ambiguous',
    hint: 'deduction',
    score: { tier: 'easy', passes: 4 },
    puzzles: [generatePuzzle({ seed: 'page', size: 12, tier: 'medium' })],
  });
});

test('a page that only gives hints carries at most 120 KB, and none of the art', () => {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: "export { hint } from 'nonoforge/core';", resolveDir: join(ROOT, 'test') },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  expect(Object.keys(inputs).filter((file) => /dist\/art\/|\/zod\//.test(file))).toEqual([]);
  expect(outputFiles[0].contents.length).toBeLessThanOrEqual(120_000);
});
