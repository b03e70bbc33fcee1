import { isAscii } from 'node:buffer';
import { NonoforgeError } from '../errors.js';
import { errorCode } from './file-error.js';

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

/** Enough for an XML declaration. */
const SNIFFED_BYTES = 64;

/**
 * Decodes a file as UTF-8, unless a BOM or an XML declaration names another encoding. Nothing is guessed, since a wrong
 * guess would spoil titles unnoticed. Unless `fatal`, bytes that are not text come out as U+FFFD.
 */
export async function* decodeText(name: string, chunks: Bytes, { fatal = true } = {}): AsyncGenerator<string> {
  const refusal = (cause: string): NonoforgeError => new NonoforgeError(`${name}: ${cause}; save it as UTF-8`);
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of chunks) {
      const isFirst = decoder === undefined;
      decoder ??= new TextDecoder(await encodingOf(chunk), { fatal });
      const text = decoder.decode(chunk, { stream: true });
      if (fatal && isFirst && /^.?\0/s.test(text)) throw refusal('it is UTF-32, UTF-16 without a BOM, or not text');
      yield text;
    }
    yield decoder?.decode() ?? '';
  } catch (error) {
    if (!errorCode(error)?.startsWith('ERR_ENCODING')) throw error;
    throw refusal(decoder ? `it is not ${decoder.encoding.toUpperCase()} throughout` : 'its encoding is not supported');
  }

  async function encodingOf(start: Buffer): Promise<string> {
    // JSON declares no encoding, and the sniffer takes longer to load than a small pack does to read.
    if (start.toString('latin1', 0, 1) === '{') return 'utf-8';
    const { getEncoding } = await import('encoding-sniffer/sniffer');
    // An editor that saves XML again as UTF-8 leaves the old declaration. The last character may be cut in two.
    const isSavedAgain = !isAscii(start) && !start.toString().slice(0, -1).includes('\ufffd');
    return isSavedAgain ? 'utf-8' : getEncoding(start, { defaultEncoding: 'utf-8', maxBytes: SNIFFED_BYTES });
  }
}
