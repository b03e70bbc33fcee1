import { decodeHTMLStrict } from 'entities/decode';
import type { Credits } from '../core/puzzle/puzzle.js';

// Credits as lines of a key and a value. They are the `.non` format's, and stand as comments in a `.g` file.

export const CREDIT_KEYS = new Map<string, keyof Credits>([
  ['title', 'title'],
  ['by', 'author'],
  ['author', 'author'],
  ['copyright', 'copyright'],
  ['license', 'license'],
  ['licence', 'license'],
]);

const SPDX_CODE = /^[A-Za-z0-9][A-Za-z0-9.+-]*$/;
const ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

export function creditLines({ title, author, copyright, license }: Credits): string[] {
  const lines: string[] = [];
  if (title) lines.push(`title ${quoted(title)}`);
  if (author) lines.push(`by ${quoted(author)}`);
  if (copyright) lines.push(`copyright ${quoted(copyright)}`);
  if (license) lines.push(`license ${SPDX_CODE.test(license) ? license : quoted(license)}`);
  return lines;
}

function quoted(text: string): string {
  const escaped = text.replace(/[&"<>\n\r\u2028\u2029]/g, (mark) => ESCAPES[mark] ?? `&#${mark.charCodeAt(0)};`);
  return `"${escaped}"`;
}

/** The key is in lower case, and empty where the line starts with none. */
export function keyAndValue(text: string): { key: string; value: string } {
  const [opening = '', word = ''] = /^([a-z]+)(?:\s*[:=]\s*|\s+|(?=["'])|$)/i.exec(text) ?? [];
  return { key: word.toLowerCase(), value: text.slice(opening.length) };
}

export function unquoted(value: string): string {
  const ends = value.length > 1 ? `${value[0]}${value.at(-1)}` : '';
  return /^(?:["“]["”]|['‘]['’])$/.test(ends) ? value.slice(1, -1) : value;
}

export function creditIn(value: string): string {
  return decodeHTMLStrict(unquoted(value));
}
