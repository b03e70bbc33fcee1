import type { Size } from '../../core/puzzle/size.js';
import type { Raster } from '../raster.js';

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const HEADER = new RegExp(String.raw`^P(?:([14])${GAP}(\d+)${GAP}(\d+)|([2356])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+))\s`);
const LONGEST_HEADER = 4096;

interface Header extends Size {
  /** 1 to 3 are bits, greys and colours as text, and 4 to 6 the same as bytes. */
  readonly kind: number;
  readonly most: number;
  readonly length: number;
}

/** The header of a PBM, PGM or PPM file. */
export function netpbmHeader(file: Buffer): Header | undefined {
  const match = HEADER.exec(file.toString('latin1', 0, LONGEST_HEADER));
  if (match === null) return undefined;
  const [kind, width, height, most = 1] = match.slice(1).filter(Boolean).map(Number);
  return { kind, width, height, most, length: match[0].length };
}

export function decodeNetpbm(file: Buffer): Raster {
  const header = netpbmHeader(file);
  if (header === undefined) throw new Error('no header');
  const { kind, width, height, most } = header;
  const next = samplesOf(file.subarray(header.length), header);
  // In a bitmap 1 is black.
  const level = (): number => (kind % 3 === 1 ? 255 * (1 - next()) : Math.round((255 * next()) / most));
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    data[at] = level();
    for (let channel = 1; channel < 3; channel++) data[at + channel] = kind % 3 === 0 ? level() : data[at];
  }
  return { width, height, data };
}

function samplesOf(body: Buffer, { kind, width, most }: Header): () => number {
  const present = (value: number | undefined): number => {
    if (value === undefined) throw new Error('the data is too short');
    return value;
  };
  let at = 0;
  if (kind <= 3) {
    const numbers = body
      .toString('latin1')
      .replace(/#.*/g, '')
      .matchAll(kind === 1 ? /[01]/g : /\d+/g);
    return () => present(numbers.next().value?.map(Number)[0]);
  }
  if (kind > 4) return () => (most > 255 ? 256 * present(body[at++]) : 0) + present(body[at++]);
  return () => {
    const x = at % width;
    const rowStart = Math.floor(at++ / width) * Math.ceil(width / 8);
    return (present(body[rowStart + (x >> 3)]) >> (7 - (x & 7))) & 1;
  };
}
