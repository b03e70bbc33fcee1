import { clamp } from '../field.js';
import { ImageFault } from './fault.js';

// AVIF, HEIC and PNG may name their colours by the code numbers of ITU-T H.273, which sharp and libheif both ignore.

/** An `nclx` box or a `cICP` chunk: the primaries, then the transfer curve. Writers put the main image's tag first. */
const TAG = /colrnclx\0(.)\0(.)|\0{3}.cICP(.)(.)/s;
/** The codes that are sRGB, unspecified, or so near to sRGB that viewers show them as it. */
const LIKE_SRGB = { primaries: [1, 2, 5, 6, 7], curves: [1, 2, 4, 6, 7, 13, 14, 15] };

/** From linear light in BT.2020 and Display P3 to linear sRGB, row by row. */
const MATRICES: Partial<Record<number, readonly number[]>> = {
  9: [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187],
  12: [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0983],
};
const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];

const fromSrgb = (signal: number): number => (signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4);
const toSrgb = (light: number): number => (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
const pq = (root: number): number => (Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root)) ** 6.277395;
const hlg = (signal: number): number =>
  signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;

/** From signal to light, where 1 is white paper. BT.2408 puts that at 203 of PQ's 10,000 nits, and at 75% of HLG. */
const CURVES: Partial<Record<number, (signal: number) => number>> = {
  8: (signal) => signal,
  16: (signal) => (10_000 / 203) * pq(signal ** (1 / 78.84375)),
  18: (signal) => hlg(signal) / hlg(0.75),
};

/** Turns RGBA pixels into sRGB, in place, as the tag in a file's first bytes asks. */
export function obeyColourTag(head: Buffer, data: Uint8Array | Uint8ClampedArray): void {
  const codes = TAG.exec(head.toString('latin1'))?.slice(1).join('') ?? '\x01\x01';
  const [primaries, transfer] = Buffer.from(codes, 'latin1');
  const matrix = LIKE_SRGB.primaries.includes(primaries) ? IDENTITY : MATRICES[primaries];
  const curve = LIKE_SRGB.curves.includes(transfer) ? fromSrgb : CURVES[transfer];
  if (matrix === IDENTITY && curve === fromSrgb) return;
  if (!matrix || !curve) {
    const tag = `primaries ${primaries}, transfer curve ${transfer}`;
    throw new ImageFault('unreadable', `its colour tag (${tag}) is not supported; save a copy in sRGB`);
  }
  const lights = Array.from({ length: 256 }, (_, level) => curve(level / 255));
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [lights[data[at]], lights[data[at + 1]], lights[data[at + 2]]];
    const mixed = [0, 3, 6].map((row) => matrix[row] * red + matrix[row + 1] * green + matrix[row + 2] * blue);
    // A highlight is dimmed as a whole, since clipping each channel would change its hue.
    const peak = Math.max(1, red, green, blue);
    for (const [band, light] of mixed.entries()) data[at + band] = Math.round(255 * toSrgb(clamp(light / peak, 0, 1)));
  }
}
