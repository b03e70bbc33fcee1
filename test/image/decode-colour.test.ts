import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openImageAt } from '../../src/image/decode/decode.js';

async function pixelsOf(file) {
  const image = await openImageAt(file);
  return [...(await image.read({ left: 0, top: 0, width: image.width, height: image.height }, 100)).data];
}

const near = (levels, slack) => levels.map((level) => expect.toSatisfy((got) => Math.abs(got - level) <= slack));
const patch = ([r, g, b]) => sharp({ create: { width: 16, height: 16, channels: 3, background: { r, g, b } } });

const TAGGED = {
  async AVIF(stored, primaries, curve) {
    const file = await patch(stored).avif({ lossless: true, effort: 0 }).toBuffer();
    file.set([0, primaries, 0, curve], file.indexOf('colrnclx') + 8);
    return file;
  },
  async PNG(stored, primaries, curve) {
    const file = await patch(stored).png().toBuffer();
    const chunk = Buffer.from([0, 0, 0, 4, ...Buffer.from('cICP'), primaries, curve, 0, 1, 0, 0, 0, 0]);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
    return Buffer.concat([file.subarray(0, 33), chunk, file.subarray(33)]);
  },
};

test.each([
  ['sRGB', 1, 13, [200, 30, 90], [200, 30, 90]],
  ['red in Display P3', 12, 13, [234, 51, 35], [255, 0, 0]],
  ['linear grey', 1, 8, [55, 55, 55], [128, 128, 128]],
  ['white in PQ', 9, 16, [148, 148, 148], [255, 255, 255]],
  ['18% grey in PQ', 9, 16, [104, 104, 104], [118, 118, 118]],
  ['a yellow highlight in PQ', 1, 16, [220, 220, 0], [255, 255, 0]],
  ['white in HLG', 9, 18, [191, 191, 191], [255, 255, 255]],
])('a colour tag is obeyed: %s', async (_, primaries, curve, stored, shown) => {
  for (const make of Object.values(TAGGED)) {
    expect((await pixelsOf(await make(stored, primaries, curve))).slice(0, 3)).toEqual(near(shown, 4));
  }
});

test('a colour tag that is not supported is named', async () => {
  await expect(pixelsOf(await TAGGED.AVIF([9, 9, 9], 10, 17))).rejects.toThrow('primaries 10, transfer curve 17');
});

test("a HEIC's colour profile is applied", async () => {
  const file = readFileSync(new URL('../fixtures/red-p3.heic', import.meta.url));
  expect((await pixelsOf(file)).slice(0, 3)).toEqual(near([224, 16, 16], 6));
});

test('the spare byte of a 32-bit BMP is alpha, unless it is zero throughout', async () => {
  const header = Buffer.from('BM'.padEnd(54, '\0'));
  for (const [at, value] of Object.entries({ 10: 54, 14: 40, 18: 2, 22: 1, 26: 1, 28: 32 })) header[at] = value;
  const bmp = (alpha) => Buffer.from([...header, 3, 2, 1, alpha, 0, 0, 0, 0]);
  expect(await pixelsOf(bmp(255))).toEqual([1, 2, 3, 255, 0, 0, 0, 0]);
  expect(await pixelsOf(bmp(0))).toEqual([1, 2, 3, 255, 0, 0, 0, 255]);
});

/** One row of floating-point pixels. */
function floatTiff(pixels) {
  const bands = pixels[0].length;
  const body = Buffer.from(Float32Array.from(pixels.flat()).buffer);
  const layout = { 256: pixels.length, 257: 1, 258: 32, 262: bands > 2 ? 2 : 1, 273: 8, 277: bands, 279: body.length };
  const tags = Object.entries({ ...layout, ...(bands % 2 === 0 && { 338: 2 }), 339: 3 });
  const entries = Uint16Array.from([tags.length, ...tags.flatMap(([tag, value]) => [tag, 4, 1, 0, value, 0]), 0, 0]);
  return Buffer.concat([Buffer.from([73, 73, 42, 0, 8 + body.length, 0, 0, 0]), body, Buffer.from(entries.buffer)]);
}

test.each([1, 255, 65_535])('a floating-point TIFF whose white is %d keeps its black and white', async (white) => {
  for (const bands of [1, 2, 3, 4]) {
    const pixel = (level) => [...Array(bands > 2 ? 3 : 1).fill(level), ...(bands % 2 === 0 ? [1] : [])];
    const expected = near([0, 0, 0, 255, 255, 255, 255, 255], 1);
    expect(await pixelsOf(floatTiff([pixel(0), pixel(white)])), `${bands} bands`).toEqual(expected);
  }
});

test.each(['jpeg', 'png', 'webp'])('a cut %s gets one message, whatever fails beside it', async (format) => {
  const create = { width: 99, height: 99, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 30 } };
  const cut = (await sharp({ create }).toFormat(format).toBuffer()).subarray(0, 1000);
  const messages = await Promise.all(Array.from({ length: 40 }, () => pixelsOf(cut).catch(({ message }) => message)));
  expect(new Set(messages)).toEqual(new Set(['the file ends early (1,000 bytes); copy it again']));
});
