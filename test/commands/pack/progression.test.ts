import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelOrder } from '../../../src/commands/shared/progression.js';

/** A capital is a tile of a mosaic, and `?` has no subject. */
const likenessOf = (mark) =>
  /[A-Z]/.test(mark) ? { mosaic: mark, subject: mark } : mark === '?' ? {} : { subject: mark };
const orderOf = (marks) => levelOrder([...Array(marks.length).keys()], [...marks].map(likenessOf));

test.each([
  ['abc??', 'abc??'],
  ['aabbc', 'ababc'],
  ['bcaaa', 'abaca'],
  ['MaMaMb', 'aMMMab'],
  ['MabMc', 'abMMc'],
  ['aaaaaaaaaaab', 'aaaaaabaaaaa'],
  ['', ''],
])('%s is played as %s', (rising, played) => {
  expect(orderOf(rising).map((at) => rising[at])).toEqual([...played]);
});

test('no subject comes twice running where any order avoids it, and each subject still rises', () => {
  const property = fc.property(fc.array(fc.constantFrom(...'aaabbcd'), { maxLength: 40, size: 'max' }), (marks) => {
    const order = orderOf(marks);
    const placesOf = (mark) => order.filter((at) => marks[at] === mark);
    expect(order).toHaveLength(marks.length);
    for (const mark of 'abcd') expect(placesOf(mark)).toEqual([...marks.keys()].filter((at) => marks[at] === mark));
    if ([...'abcd'].every((mark) => 2 * placesOf(mark).length <= marks.length + 1))
      expect(order.map((at) => marks[at]).join('')).not.toMatch(/(.)\1/);
  });
  fc.assert(property, { numRuns: 300 });
});
