import { LIMITS } from '../../support/limits.js';
import type { Raster } from '../raster.js';

const FILE_HEADER = 14;
/** The kinds of header, by their length. */
const HEADER = { core: 12, info: 40, withAlpha: 56, os2: 64 };
const COMPRESSION = { bitFields: 3, alphaBitFields: 6 };
const BGRA_MASKS = Buffer.from('0000ff0000ff0000ff000000000000ff', 'hex');

export async function decodeBmp(file: Buffer): Promise<Raster> {
  const { decode } = await import('bmp-ts');
  const options = { toRGBA: true, maxResolutionInMP: LIMITS.pixelsInImage / 1e6 };
  const { width, height, data } = decode(withPlainHeader(file), options);
  // Most BMP files have no alpha, and it then reads as zero throughout.
  let hasAlpha = false;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) hasAlpha = data[at] > 0;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) data[at] = 255;
  return { width, height, data };
}

/** The decoder knows no OS/2 header, and obeys the colour masks of a long header even where they are unused and zero. */
function withPlainHeader(file: Buffer): Buffer {
  const length = file.readUInt32LE(FILE_HEADER);
  const start = file.readUInt32LE(10);
  if (start > file.length) throw new Error('the data is too short');
  const header = Buffer.alloc(HEADER.info);
  let palette = file.subarray(FILE_HEADER + length, start);
  if (length === HEADER.core) {
    header.writeUInt32LE(file.readUInt16LE(18), 4);
    header.writeUInt32LE(file.readUInt16LE(20), 8);
    file.copy(header, 12, 22, 26);
    // Three bytes a colour become four.
    const threes = palette;
    palette = Buffer.from(Buffer.alloc(4 * Math.floor(threes.length / 3)).map((_, at) => threes[at - (at >> 2)]));
    header.writeUInt32LE(palette.length / 4, 32);
  } else {
    file.copy(header, 0, FILE_HEADER, FILE_HEADER + Math.min(length, HEADER.info));
    if (Object.values(COMPRESSION).includes(header.readUInt32LE(16))) return file;
    if (length >= HEADER.withAlpha && length !== HEADER.os2 && file.readUInt32LE(FILE_HEADER + HEADER.info) !== 0) {
      return file;
    }
  }
  // Programs keep alpha in the spare byte of 32 bits without saying so.
  if (header.readUInt16LE(14) === 32) {
    header.writeUInt32LE(COMPRESSION.alphaBitFields, 16);
    palette = Buffer.concat([BGRA_MASKS, palette]);
  }
  header.writeUInt32LE(HEADER.info, 0);
  const plain = Buffer.concat([file.subarray(0, FILE_HEADER), header, palette, file.subarray(start)]);
  plain.writeUInt32LE(FILE_HEADER + HEADER.info + palette.length, 10);
  return plain;
}
