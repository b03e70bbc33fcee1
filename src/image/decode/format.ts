import { constants, gunzipSync } from 'node:zlib';
import type { Size } from '../../core/puzzle/size.js';
import { netpbmHeader } from './netpbm.js';

export type ImageFormat = 'JPEG' | 'PNG' | 'WebP' | 'AVIF' | 'GIF' | 'TIFF' | 'SVG' | 'HEIC' | 'BMP' | 'PBM';

/** Enough for the licence comment that some SVG files open with. */
export const BYTES_TO_TELL_FORMAT = 16_384;

/** Tested against the first bytes, read as Latin-1. AVIF comes before HEIC, whose container it shares. */
const SIGNATURES: readonly (readonly [ImageFormat, RegExp])[] = [
  ['JPEG', /^\xff\xd8\xff/],
  ['PNG', /^\x89PNG/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['GIF', /^GIF8[79]a/],
  ['TIFF', /^(II[*+]\0|MM\0[*+])/],
  ['AVIF', /^.{4}ftyp(.{4}){0,8}avi[fs]/s],
  ['HEIC', /^.{4}ftyp(hei[cx]|hev[cx]|mif1|msf1)/s],
  ['BMP', /^BM.{13}\0{3}/s],
];

const IMAGE_NAME =
  /\.(jpe?g|jpe|jfif|a?png|webp|avif|gif|tiff?|svgz?|hei[cf]|hif|bmp|dib|ico|jxl|jp2|psd|tga|p[bgpn]m|cr[23]|raf|orf|rw2)$/i;

export function nameClaimsImage(name: string): boolean {
  return IMAGE_NAME.test(name);
}

/** Tells a format by a file's first bytes. */
export function formatOf(head: Buffer): ImageFormat | undefined {
  const start = head.toString('latin1', 0, 64);
  const signed = SIGNATURES.find(([, signature]) => signature.test(start));
  if (signed !== undefined) return signed[0];
  if (netpbmHeader(head) !== undefined) return 'PBM';
  return rootElementOf(isGzip(head) ? startOfGzip(head) : head) === 'svg' ? 'SVG' : undefined;
}

export const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

function startOfGzip(head: Buffer): Buffer {
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, BYTES_TO_TELL_FORMAT);
  } catch {
    return Buffer.alloc(0);
  }
}

/** The name of the first element, where the file is XML or HTML. */
export function rootElementOf(head: Buffer): string | undefined {
  const text = (utf16Text(head) ?? head.toString('utf8')).trimStart();
  if (!text.startsWith('<')) return undefined;
  if (/^<!doctype html/i.test(text)) return 'html';
  const markup = text.replace(/<!--.*?(-->|$)|<!ENTITY[^"']*("[^"]*"|'[^']*')/gs, '');
  return /<(?:\w+:)?([a-z]\w*)/i.exec(markup)?.[1].toLowerCase();
}

/** Undefined where the bytes have no UTF-16 byte order mark. */
export function utf16Text(bytes: Buffer): string | undefined {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return encoding && new TextDecoder(encoding).decode(bytes);
}

/** The size that a header states, for the formats whose decoders would call an absurd one damage. */
export function statedSize(format: ImageFormat, head: Buffer): Size | undefined {
  if (format === 'PBM') return netpbmHeader(head);
  if (head.length < 26) return undefined;
  if (format === 'PNG' && head.toString('latin1', 12, 16) === 'IHDR') {
    return { width: head.readUInt32BE(16), height: head.readUInt32BE(20) };
  }
  if (format === 'GIF') return { width: head.readUInt16LE(6), height: head.readUInt16LE(8) };
  if (format === 'BMP' && head[14] >= 40)
    return { width: head.readUInt32LE(18), height: Math.abs(head.readInt32LE(22)) };
  return format === 'JPEG' ? jpegSize(head) : undefined;
}

function jpegSize(head: Buffer): Size | undefined {
  for (let at = 2; at + 9 <= head.length && head[at] === 0xff; at += 2 + head.readUInt16BE(at + 2)) {
    const startsFrame = head[at + 1] >= 0xc0 && head[at + 1] <= 0xc3;
    if (startsFrame) return { width: head.readUInt16BE(at + 7), height: head.readUInt16BE(at + 5) };
  }
  return undefined;
}
