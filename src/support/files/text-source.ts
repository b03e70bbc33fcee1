import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { NonoforgeError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { megabytes } from '../words.js';
import { type Bytes, decodeText } from './decode-text.js';
import { fileError } from './file-error.js';
import { onDisk } from './paths.js';

/** A text file, which can be read from its start any number of times. */
export interface TextSource {
  /** As messages name it. */
  readonly name: string;
  readonly bytes: number;
  chunks(options?: { fatal: boolean }): AsyncIterable<string>;
  /** The bytes as they are, one character each. */
  raw(): AsyncIterable<string>;
}

export const STANDARD_INPUT = '-';
const CHUNK_BYTES = 128 * 1024;

/** Opens a file, or standard input for `-`. A pipe can be read only once, so its content is held in memory. */
export async function openText(path: string): Promise<TextSource> {
  try {
    if (path === STANDARD_INPUT) return await heldInMemory('standard input', process.stdin);
    const stats = await stat(onDisk(path));
    if (!stats.isFile()) return await heldInMemory(path, createReadStream(onDisk(path)));
    return sourceOf(path, stats.size, () => fileChunks(path));
  } catch (error) {
    throw fileError(path, 'read', error);
  }
}

/** The whole text, for formats that can't be streamed. */
export async function wholeText(source: TextSource): Promise<string> {
  if (source.bytes > LIMITS.bytesParsedWhole) throw tooLarge(source.name);
  return text(source.chunks());
}

export async function readText(path: string): Promise<string> {
  return wholeText(await openText(path));
}

async function* fileChunks(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(onDisk(path), { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw fileError(path, 'read', error);
  }
}

async function heldInMemory(name: string, stream: AsyncIterable<Buffer>): Promise<TextSource> {
  const received: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > LIMITS.bytesParsedWhole) throw tooLarge(name);
    received.push(chunk);
  }
  const whole = Buffer.concat(received);
  const slices = Array.from({ length: Math.ceil(bytes / CHUNK_BYTES) }, (_, slice) =>
    whole.subarray(slice * CHUNK_BYTES, (slice + 1) * CHUNK_BYTES),
  );
  return sourceOf(name, bytes, () => slices);
}

function sourceOf(name: string, bytes: number, read: () => Bytes): TextSource {
  async function* raw(): AsyncGenerator<string> {
    for await (const chunk of read()) yield chunk.toString('latin1');
  }
  return { name, bytes, raw, chunks: (options) => decodeText(name, read(), options) };
}

export function tooLarge(name: string, what = 'a file that is read whole'): NonoforgeError {
  return new NonoforgeError(`${name}: past the limit of ${megabytes(LIMITS.bytesParsedWhole)} for ${what}`);
}
