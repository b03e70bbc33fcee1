import { expect, test } from 'vitest';
import { bareJson } from '../../../src/core/forge/bare-json.js';
import { toPuzzle } from '../../../src/core/forge/to-puzzle.js';
import { seededRandom } from '../../../src/support/random.js';

const difficulty = { tier: 'très "dur"', passes: 3, opening: 0.25 };
const source = { kind: 'generated', style: 'blob', changedCells: 2 };
const random = seededRandom('json');

const FILLINGS = {
  blank: () => 0,
  full: () => 1,
  chequered: (cell, width) => (cell + Math.floor(cell / width) * (1 - (width % 2))) % 2,
  sparse: () => Number(random() < 0.1),
  dense: () => Number(random() < 0.98),
};

test.each(Object.keys(FILLINGS))('the text of a %s picture is that of its record', (filling) => {
  for (const [width, height] of [
    [3, 3],
    [15, 9],
    [3, 200],
    [199, 199],
    [200, 200],
  ]) {
    const cells = new Uint8Array(width * height).map((_, cell) => FILLINGS[filling](cell, width));
    const picture = { width, height, cells };
    const record = toPuzzle({ picture, difficulty, changedCells: 2 }, source);
    expect(bareJson(picture, difficulty, source)).toBe(JSON.stringify(record));
  }
});
