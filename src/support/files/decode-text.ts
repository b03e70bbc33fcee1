import { isAscii, isUtf8 } from 'node:buffer';
import { NonoforgeError, quote } from '../errors.js';

type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;
type WideEncoding = 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';

const BYTES_TO_SNIFF = 256;

/**
 * Decodes a file as editors save it: UTF-8, UTF-16 or UTF-32 with or without a BOM, or else the encoding that
 * its XML declaration names, or else Windows-1252, which holds Latin-1. The BOM is dropped.
 * The first chunk must be long enough to tell the encoding by.
 */
export async function* decodeText(name: string, chunks: Bytes): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let atStart = true;
  for await (const chunk of chunks) {
    decoder ??= await decoderFor(name, chunk);
    const text = await decoder.write(chunk);
    yield atStart ? text.replace(/^\uFEFF+/, '') : text;
    atStart = false;
  }
  const rest = await decoder?.end();
  if (rest) yield rest;
}

interface Decoder {
  write(chunk: Buffer): string | Promise<string>;
  end(): string | undefined | Promise<string>;
}

async function decoderFor(name: string, first: Buffer): Promise<Decoder> {
  const start = first.toString('latin1', 0, BYTES_TO_SNIFF);
  // A raw PBM is bytes after its header, and Latin-1 makes each one a character.
  if (/^P4\s/.test(start)) return { write: (chunk) => chunk.toString('latin1'), end: () => undefined };
  const wide = wideEncodingOf(first);
  if (wide !== undefined) return legacyDecoder(name, wide);
  const declared = /^\s*<\?xml\s[^>]*encoding\s*=\s*["']([^"']+)/i.exec(start)?.[1];
  // These are what editors write whatever they save, so they say no more than the bytes do.
  return utf8Decoder(
    name,
    /^(?:utf|ucs|(?:us-)?ascii$|iso-?8859-1$|latin-?1$)/i.test(declared ?? '') ? undefined : declared,
  );
}

/** Node 20's own TextDecoder reads Windows-1252 as Latin-1, which loses curly quotes and the euro sign. */
async function legacyDecoder(name: string, encoding: string): Promise<Decoder> {
  const { default: iconv } = await import('iconv-lite');
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new NonoforgeError(`${name}: it declares the unknown encoding ${quote(encoding)}; save it as UTF-8`);
}

function wideEncodingOf(bytes: Buffer): WideEncoding | undefined {
  if (bytes.length >= 4 && bytes.readUInt32LE(0) === 0xfeff) return 'utf-32le';
  if (bytes.length >= 4 && bytes.readUInt32BE(0) === 0xfeff) return 'utf-32be';
  if (bytes.length >= 2 && bytes.readUInt16LE(0) === 0xfeff) return 'utf-16le';
  if (bytes.length >= 2 && bytes.readUInt16BE(0) === 0xfeff) return 'utf-16be';
  // Without a BOM, UTF-16 shows as a zero in every other byte.
  const sample = bytes.subarray(0, BYTES_TO_SNIFF);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (zeros[1] > sample.length / 4 && zeros[0] < zeros[1] / 8) return 'utf-16le';
  if (zeros[0] > sample.length / 4 && zeros[1] < zeros[0] / 8) return 'utf-16be';
  return undefined;
}

/** Reads UTF-8, since a file saved again keeps its old declaration, until a byte shows that the file is not. */
function utf8Decoder(name: string, declared: string | undefined): Decoder {
  let pending: Buffer = Buffer.alloc(0);
  let onlyAscii = true;
  let fallback: Decoder | undefined;
  const decode = async (bytes: Buffer): Promise<string> => {
    if (fallback === undefined && isUtf8(bytes)) {
      onlyAscii &&= isAscii(bytes);
      return bytes.toString('utf8');
    }
    if (fallback === undefined && (!onlyAscii || (declared === undefined && mixesEncodings(bytes)))) {
      throw new NonoforgeError(`${name}: the file mixes UTF-8 with another encoding; save it as UTF-8`);
    }
    fallback ??= await legacyDecoder(name, declared ?? 'windows-1252');
    return fallback.write(bytes);
  };
  return {
    write(chunk) {
      const bytes = pending.length === 0 ? chunk : Buffer.concat([pending, chunk]);
      const whole = bytes.length - unfinishedTail(bytes);
      pending = bytes.subarray(whole);
      return decode(bytes.subarray(0, whole));
    },
    end: () => (onlyAscii ? decode(pending) : pending.toString('utf8')),
  };
}

/** Windows-1252 text holds a valid UTF-8 sequence only by rare accident. */
function mixesEncodings(bytes: Buffer): boolean {
  const text = bytes.toString('utf8');
  const broken = text.match(/\uFFFD/g)?.length ?? 0;
  const sound = text.match(/[\u0080-\uFFFC]/g)?.length ?? 0;
  return sound >= broken;
}

/** How many bytes at the end begin a UTF-8 sequence that the next chunk may finish. */
function unfinishedTail(bytes: Buffer): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const byte = bytes[bytes.length - back];
    if (byte < 0x80) return 0;
    if (byte >= 0xc0) return back < Math.clz32(~(byte << 24)) ? back : 0;
  }
  return 0;
}
