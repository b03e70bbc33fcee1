import { expect, test } from 'vitest';
import { parseEditedJson } from '../../../src/support/files/json-file.js';

test('a file of countless small values is refused before any of them is kept', () => {
  const text = `{ "tiers": [${'0,'.repeat(2_000_000)}0] }`;
  expect(() => parseEditedJson('tiers.json', text)).toThrow('tiers.json: line 1: past the limit of 2,000,000 values');
});
