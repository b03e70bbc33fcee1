import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import { encode } from 'bmp-ts';
import sharp from 'sharp';
import { expect, test } from 'vitest';
// The HEIC decoder's thread starts from a built file.
import { openImageAt } from '../../dist/image/decode/decode.js';
import { scratchFolder } from '../helpers/command.js';
import { boot, converted, difference, drawing } from '../helpers/images.js';

const plain = () => drawing(boot()).flatten({ background: '#fff' });
const svg = (content, size = 'viewBox="0 0 400 300"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`;

async function bmp() {
  const { data, info } = await plain().ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return encode({ data: data.swap32(), bitPP: 24, width: info.width, height: info.height }).data;
}

const greys = async () => [...(await plain().greyscale().raw().toBuffer())];

/** Uncompressed, and with the colour masks of a long header left at zero. */
async function bmpWith(length, bits) {
  const header = Buffer.alloc(Math.max(16, length));
  header.writeUInt32LE(length);
  const fields = length === 12 ? [400, 300, 1, bits] : [400, 0, 300, 0, 1, bits];
  for (const [index, value] of fields.entries()) header.writeUInt16LE(value, 4 + 2 * index);
  const entry = length === 12 ? 3 : 4;
  const palette = Buffer.from(Array.from({ length: bits === 8 ? 256 * entry : 0 }, (_, at) => Math.floor(at / entry)));
  const start = Buffer.from('BM'.padEnd(14, '\0'));
  start.writeUInt32LE(14 + length + palette.length, 10);
  const rows = await plain().flip().greyscale().raw().toBuffer();
  const pixels = Buffer.alloc((rows.length * bits) / 8).map((_, at) => rows[Math.floor((8 * at) / bits)]);
  for (let spare = 3; bits === 32 && spare < pixels.length; spare += 4) pixels[spare] = 0;
  return Buffer.concat([start, header.subarray(0, length), palette, pixels]);
}

async function netpbm(kind) {
  const levels = await greys();
  const bits = levels.map((level) => Number(level < 128)).join('');
  const colours = levels.flatMap((level) => [level, level, level]);
  const bodies = [
    () => bits,
    () => levels.join(' '),
    () => colours.join('\n'),
    () => bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)),
    () => levels,
    () => colours,
  ];
  const header = `P${kind}\n# made by a test\n400 300\n${kind % 3 === 1 ? '' : '255\n'}`;
  return Buffer.concat([Buffer.from(header), Buffer.from(bodies[kind - 1]())]);
}

test.each([
  ['JPEG', () => plain().jpeg().toBuffer()],
  ['CMYK JPEG', () => plain().toColourspace('cmyk').jpeg().toBuffer()],
  [
    'JPEG stored on its side',
    async () =>
      sharp(await plain().rotate(270).png().toBuffer())
        .withMetadata({ orientation: 6 })
        .jpeg()
        .toBuffer(),
  ],
  [
    'JPEG with stray bytes before its end',
    async () =>
      Buffer.concat([
        (await plain().jpeg().toBuffer()).subarray(0, -2),
        Buffer.alloc(40, 1),
        Buffer.from([0xff, 0xd9]),
      ]),
  ],
  ['16-bit grey PNG', () => plain().toColourspace('grey16').png().toBuffer()],
  ['palette PNG', () => plain().png({ palette: true }).toBuffer()],
  ['WebP', () => plain().webp().toBuffer()],
  ['AVIF', () => plain().avif({ effort: 0 }).toBuffer()],
  ['GIF', () => plain().gif().toBuffer()],
  ['TIFF', () => plain().tiff().toBuffer()],
  ['JPEG with no end marker', async () => (await plain().jpeg().toBuffer()).subarray(0, -2)],
  [
    'progressive JPEG with no end marker',
    async () => (await plain().jpeg({ progressive: true }).toBuffer()).subarray(0, -2),
  ],
  ['BMP', bmp],
  ...[12, 16, 40, 52, 56, 64, 108, 124].flatMap((length) =>
    [8, 24, 32].map((bits) => [`BMP of ${bits} bits with a header of ${length} bytes`, () => bmpWith(length, bits)]),
  ),
  ...[1, 2, 3, 4, 5, 6].map((kind) => [`P${kind} Netpbm file`, () => netpbm(kind)]),
  ['zipped SVG', () => gzipSync(svg(boot()))],
  ...[
    ['viewBox="0 0 40000 30000"', 100],
    ['viewBox="0,0,1.4,1.05"', 0.0035],
    ['width="1.4" height="1.05"', 0.0035],
    ['width="90000" height="90000"', 200],
    ['width="4in" height="3in"', 1],
    ["width='106mm' height='8cm' stroke-width='2'", 1],
    ['width="100%" height="100%" viewBox="0 0 1.4 1.05"', 0.0035],
    ['width="0.1em" viewBox="0 0 400 300"', 1],
  ].map(([size, scale]) => [
    `SVG with ${size}`,
    () => Buffer.from(`<!-- <svg width="1"> -->${svg(`<g transform="scale(${scale})">${boot()}</g>`, size)}`),
  ]),
  ['tiny SVG', () => Buffer.from(svg(boot(), 'width="8" height="6" viewBox="0 0 400 300"'))],
  [
    'SVG with a prologue',
    () => Buffer.from(`\uFEFF<?xml version="1.0"?>\r\n<!-- <b> -->\r\n<!DOCTYPE svg>\r\n${svg(boot())}`),
  ],
  ['UTF-16 SVG', () => Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${svg(boot())}`, 'utf16le')],
  [
    'page with wide margins',
    () => plain().extend({ top: 900, left: 1400, right: 300, bottom: 700, background: '#fff' }).png().toBuffer(),
  ],
])('a %s gives the same puzzle, whatever its name', async (_, make) => {
  expect(difference(await converted(await make(), {}, 'image.gif'), await converted(plain()))).toBeLessThan(0.03);
});

async function claiming(format, write) {
  const file = await plain().toFormat(format).toBuffer();
  write(file);
  return file;
}

test.each([
  ['an empty file', () => Buffer.alloc(0), 'unreadable', 'empty'],
  ['a web page', () => Buffer.from(`<!DOCTYPE html><body>${svg(boot())}`), 'not-an-image', 'web page'],
  ['text', () => Buffer.from('BMW service notes, 2019 to 2024'), 'not-an-image', 'not a JPEG'],
  [
    'half a JPEG',
    async () => (await plain().jpeg().toBuffer()).subarray(0, 1500),
    'unreadable',
    'ends early (1,500 bytes)',
  ],
  ['half a PNG', async () => (await plain().png().toBuffer()).subarray(0, 900), 'unreadable', 'copy it again'],
  ['half a BMP', async () => (await bmp()).subarray(0, 900), 'unreadable', 'ends early'],
  ['half an SVG', () => Buffer.from(svg(boot()).slice(0, -20)), 'unreadable', 'well-formed'],
  ['a huge PNG', () => claiming('png', (file) => file.fill(1, 16, 24)), 'too-large', '250 million'],
  ['a huge GIF', () => claiming('gif', (file) => file.fill(255, 6, 10)), 'too-large', '250 million'],
  [
    'a huge JPEG',
    () => claiming('jpeg', (file) => file.writeUInt32BE(0xffffffff, file.indexOf('ffc0', 0, 'hex') + 5)),
    'too-large',
    '250 million',
  ],
  ['a huge BMP', async () => (await bmp()).fill(1, 18, 26), 'too-large', '250 million'],
  ['a huge PBM', () => Buffer.from('P4 90000 90000 '), 'too-large', '250 million'],
  ['half a PBM', async () => (await netpbm(4)).subarray(0, 900), 'unreadable', 'ends early'],
  [
    'an SVG that unzips past the limit',
    () => gzipSync(svg(boot()).padEnd(65 * 2 ** 20), { level: 1 }),
    'too-large',
    '64 MB',
  ],
  [
    'a JPEG short of its last rows',
    async () => (await plain().jpeg().toBuffer()).subarray(0, -60),
    'unreadable',
    'ends early',
  ],
])('%s is rejected with its cause', async (_, make, reason, cause) => {
  expect(await converted(await make())).toEqual({ file: 'image.png', reason, message: expect.stringContaining(cause) });
});

test('an SVG loads no other file', async () => {
  const path = join(scratchFolder(), 'other.png');
  await plain().toFile(path);
  const linking = Buffer.from(svg(`<image href="${path}" width="400" height="300"/>`));
  expect(await converted(linking, {}, 'image.svg')).toMatchObject({ reason: 'blank' });
});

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
