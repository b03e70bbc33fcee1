import { describe, expect, test } from 'vitest';
import { generated } from '../../scripts/art/generated.js';
import { nearDuplicates } from '../../scripts/art/likeness.js';
import { drawBlob } from '../../src/art/blob.js';
import { SUBJECTS } from '../../src/art/catalogue.js';
import { drawSubject } from '../../src/art/draw.js';
import { drawPattern } from '../../src/art/pattern.js';
import { suits } from '../../src/art/search/choice.js';
import { GROUP_TITLES } from '../../src/art/styles.js';
import { parsePicture, pictureRows } from '../../src/core/puzzle/picture.js';
import { parseSize } from '../../src/core/puzzle/size.js';
import { mirrorKey } from '../../src/core/puzzle/symmetry.js';
import { colourDistance } from '../../src/support/colour.js';
import { pick, seededRandom } from '../../src/support/random.js';
import { provenPicture } from '../helpers/drawings.js';

function drafts(style, sizeText, count, colours = 1) {
  const random = seededRandom(style, sizeText);
  const size = parseSize(sizeText);
  const fitting = SUBJECTS.filter((each) => suits({ style, size }, each));
  return Array.from({ length: count }, () => {
    const brief = { size, random, intricacy: random(), colours, varied: true };
    if (style === 'blob') return drawBlob(brief);
    return fitting.length > 0 ? drawSubject(pick(random, fitting), brief, fitting) : drawPattern(brief);
  });
}

const byId = (wanted) => SUBJECTS.find(({ id }) => id === wanted);

describe.each(Object.keys(GROUP_TITLES))('%s', (style) => {
  test.each(['3', '4', '6', '9', '10', '15', '50', '40x15', '15x40', '3x200', '7x30', '200x10', '10x200', '200'])(
    'gives a titled draft with costs and a reveal at %s',
    (size) => {
      const { width, height } = parseSize(size);
      for (const { picture, cost, title, reveal } of drafts(style, size, width * height > 1000 ? 4 : 30)) {
        expect([picture.width, picture.height, cost.length]).toEqual([width, height, width * height]);
        expect(picture.cells.includes(1)).toBe(true);
        expect(cost.every((value) => value > 0 && value <= 1)).toBe(true);
        expect(title).toMatch(/^[A-Z][A-Za-z' -]+$/);
        expect(reveal.palette.join('')).toMatch(/^(#[0-9a-f]{6}){1,16}$/);
        const digits = '0123456789abcdef'.slice(0, reveal.palette.length);
        expect(`${reveal.grid.join('/')}/`).toMatch(new RegExp(`^([${digits}]{${width}}/){${height}}$`));
      }
    },
  );

  test('draws the same picture from the same seed', () => {
    const rows = () =>
      [1, 4].flatMap((colours) => drafts(style, '20', 10, colours).map(({ picture }) => pictureRows(picture)));
    expect(rows()).toEqual(rows());
  });

  test('draws at least 350 different pictures in 500 at 15×15', () => {
    expect(new Set(drafts(style, '15', 500).map(({ picture }) => mirrorKey(picture))).size).toBeGreaterThanOrEqual(350);
  });

  test('gives a larger grid more detail than the same picture enlarged would have', () => {
    const runsInRow = (size) => {
      const rows = drafts(style, size, 60).flatMap(({ picture }) => pictureRows(picture));
      return rows.join('.').match(/#+/g).length / rows.length;
    };
    expect(runsInRow('45')).toBeGreaterThan(1.3 * runsInRow('15'));
  });
});

describe.each([...Object.keys(GROUP_TITLES), 'blob'])('%s in colour', (style) => {
  test.each([2, 5, 8])('has at most %i colours, which stand apart from each other and the background', (most) => {
    for (const { picture } of ['4', '7', '10', '24', '40x12'].flatMap((size) => drafts(style, size, 6, most))) {
      expect(picture.palette.length).toBeLessThanOrEqual(most);
      expect(Math.max(...picture.cells)).toBeLessThanOrEqual(picture.palette.length);
      const hues = [picture.background, ...picture.palette];
      const gaps = hues.flatMap((one, at) => hues.slice(0, at).map((other) => colourDistance(one, other)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.1);
    }
  });
});

test.each([15, 20, 30])('nine subjects in ten use three or four colours of four at %i', { tags: 'slow' }, (side) => {
  const [size, random] = [parseSize(side), seededRandom('colours')];
  const some = SUBJECTS.filter((each, at) => at % 3 === 0 && suits({ style: 'mixed', size }, each));
  const lively = some.filter((each) => new Set(provenPicture(each, size, 4, random).cells).size > 3);
  expect(lively.length / some.length).toBeGreaterThanOrEqual(0.9);
});

test('a swan stays white, on a background that is not, and keeps its beak', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { picture } = drawSubject(byId('swan'), {
      size: parseSize(20),
      random: seededRandom(seed),
      intricacy: 0,
      colours: 3,
    });
    expect(picture.palette).toEqual(expect.arrayContaining(['#ffffff', '#f08a2c']));
    expect(colourDistance(picture.background, '#ffffff')).toBeGreaterThan(0.12);
  }
});

test('a one-way subject is never mirrored, as a sprite or as a drawing', () => {
  const artwork = {
    setting: 'plain',
    leastSide: 10,
    oneWay: true,
    draw: ({ fill }) => fill('red').box(0, 0, 4, 20).box(0, 16, 20, 20),
    sprites: { key: { r: 'red' }, blocks: ['r..\nr..\nrrr'] },
  };
  for (let seed = 0; seed < 20; seed++) {
    const brief = { size: parseSize(seed % 2 ? 3 : 10), random: seededRandom(seed), intricacy: 0 };
    expect(pictureRows(drawSubject({ title: 'L', artwork }, brief).picture)[0]).toMatch(/^#+\.+$/);
  }
});

test('a long grid is filled with the company given, or else with the subject again', () => {
  const title = (company) =>
    drawSubject(byId('giraffe'), { size: parseSize('60x20'), random: seededRandom('row'), intricacy: 0 }, company)
      .title;
  expect(title([])).toBe('Giraffe');
  expect(title([byId('elephant'), byId('snowman'), byId('car')])).toBe('Giraffe and elephant');
});

test('fewer than 12% of a run of 1,000 puzzles at 15×15 have another within 5% of their cells', {
  tags: 'slow',
}, async () => {
  const puzzles = await generated({ seed: 'variety', size: 15, count: 1000 });
  expect(nearDuplicates(puzzles.map(({ solution }) => parsePicture(solution))).length).toBeLessThan(120);
});

test('a near duplicate may be a mirror image with a cell changed', () => {
  const pictures = [
    ['#....', '##...', '###..', '####.'],
    ['#.#.#', '.#.#.', '#.#.#', '.#.#.'],
    ['#...#', '...##', '..###', '.####'],
  ];
  expect(nearDuplicates(pictures.map(parsePicture))).toEqual([0, 2]);
});
