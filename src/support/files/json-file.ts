import { NonoforgeError, quote } from '../errors.js';
import { type JsonNode, parseJson } from './json-tree.js';
import { readText } from './text-source.js';

/** Reads a JSON file that people edit. Comments and trailing commas are allowed; a key given twice is not. */
export async function readJsonFile(path: string, mostValues?: number): Promise<unknown> {
  return parseEditedJson(path, await readText(path), mostValues);
}

/** `lineOf` gives the file's line, where the text is only part of it. */
export function parseEditedJson(
  name: string,
  text: string,
  mostValues?: number,
  lineOf = (line: number) => line,
): unknown {
  const faultAt = (line: number, cause: string): NonoforgeError =>
    new NonoforgeError(`${name}: line ${lineOf(line)}: ${cause}`);
  const [first, second] = parseJson(text, mostValues);
  const fault = first?.fault ?? second?.fault;
  if (fault) throw faultAt(fault.line, fault.cause);
  if (second?.root) throw faultAt(second.root.line, 'not valid JSON: text follows its end');
  if (!first?.root) throw new NonoforgeError(`${name}: the file is empty`);
  const plain = ({ kind, children, literal }: JsonNode): unknown => {
    if (kind !== 'object') return kind === 'list' ? children.map(plain) : literal;
    const fields: Record<string, unknown> = Object.create(null);
    for (const child of children) {
      if (child.key in fields) throw faultAt(child.line, `the key ${quote(child.key)} is given twice`);
      fields[child.key] = plain(child);
    }
    return fields;
  };
  return plain(first.root);
}
