import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FirstSightings } from '../../../src/support/jobs/first-sightings.js';

// Few values in each half, so that keys come again and share slots.
const half = fc.oneof(fc.nat(12), fc.constantFrom(64, 128, 2 ** 20));
const halves = fc.tuple(half, fc.oneof(half, fc.constantFrom(2 ** 31, 2 ** 32 - 1)));
const hex = (number) => number.toString(16).padStart(8, '0');

test.each([
  ['ids', ([high, low]) => hex(high) + hex(low)],
  ['hashes', ([high, low]) => high * 2 ** 32 + low],
])('it remembers %s as a Map would', (_, keyOf) => {
  fc.assert(
    fc.property(fc.array(halves.map(keyOf), { maxLength: 400, size: 'max' }), (keys) => {
      const sightings = new FirstSightings();
      const met = keys.map((key, index) => [sightings.has(key), sightings.note(key, index + 1)]);
      expect(met).toEqual(keys.map((key, index) => [keys.indexOf(key) < index, keys.indexOf(key) + 1]));
    }),
  );
});
