import {
  getNodeValue,
  type JSONVisitor,
  type ParseErrorCode,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { NonoforgeError, quote } from '../errors.js';
import { LIMITS } from '../limits.js';
import { grouped } from '../words.js';
import { readText } from './text-source.js';

/** Reads a JSON file that people edit. Comments and trailing commas are allowed; a key given twice is not. */
export async function readJsonFile(path: string, mostValues?: number): Promise<unknown> {
  return parseEditedJson(path, await readText(path), mostValues);
}

export function parseEditedJson(name: string, text: string, mostValues: number = LIMITS.jsonValues): unknown {
  const fault = (offset: number, cause: string): NonoforgeError =>
    new NonoforgeError(`${name}: line ${lineAt(text, offset)}: ${cause}`);
  if (text.trim() === '') throw new NonoforgeError(`${name}: the file is empty`);
  const keysWithin: Set<string>[] = [];
  let doubled: NonoforgeError | undefined;
  let values = 0;
  const count = (): void => {
    if (++values > mostValues)
      throw new NonoforgeError(`${name}: past the limit of ${grouped(mostValues)} values in one file`);
  };
  // The parser recurses, so too deep a nesting stops it there and then.
  const enter = (offset: number): void => {
    count();
    if (keysWithin.push(new Set()) > LIMITS.jsonDepth)
      throw fault(offset, `nested past the limit of ${LIMITS.jsonDepth} levels`);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onLiteralValue: count,
    onObjectEnd: () => keysWithin.pop(),
    onArrayEnd: () => keysWithin.pop(),
    onObjectProperty(key, offset) {
      if (keysWithin.at(-1)?.has(key)) doubled ??= fault(offset, `the key ${quote(key)} is given twice`);
      keysWithin.at(-1)?.add(key);
    },
    onError(error, offset, length) {
      throw fault(offset, `not valid JSON: ${describeSyntaxError(error, offset, length, text)}`);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  if (doubled) throw doubled;
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree && getNodeValue(tree);
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (const _ of text.slice(0, offset).matchAll(/\r\n?|\n/g)) line++;
  return line;
}

function describeSyntaxError(error: ParseErrorCode, offset: number, length: number, text: string): string {
  if (offset >= text.trimEnd().length) return 'the file ends early';
  const found = text.slice(offset, offset + length);
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const advice = /[“”‘’']/.test(found) ? '; JSON needs straight double quotes' : '';
  return `${cause} at ${quote(found)}${advice}`;
}
