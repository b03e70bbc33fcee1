import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../errors.js';
import { LIMITS } from '../limits.js';
import { grouped } from '../words.js';

/** A JSON value that knows its line, which JSON.parse would not tell. */
export interface JsonNode {
  readonly line: number;
  /** Its name in the object that holds it. */
  readonly key: string;
  readonly kind: 'list' | 'object' | 'literal';
  readonly children: JsonNode[];
  readonly literal?: unknown;
}

/** With a fault, `root` holds what came before it. */
export interface Parsed {
  root?: JsonNode;
  fault?: { readonly line: number; readonly cause: string };
}

const GAP = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)?/y;
/** The parser spends memory on each blank of a run, and on each escape of a string. */
const OVERLONG = /(?<![ \t])[ \t]{100001}|(?<!\\)"(?:[^"\\\n]*\\.){100001}/;
const STOP = Symbol('stop');

/**
 * Parses the values of a text one at a time, up to the first fault. Comments and trailing commas are allowed.
 * With `byItem`, an outermost list comes item by item, since a whole file's tree may not fit in memory.
 */
export function* parseJson(text: string, mostValues: number = LIMITS.jsonValues, byItem = false): Generator<Parsed> {
  const overlong = text.search(OVERLONG);
  // Text pasted from a page has no-break spaces.
  const spaced = text.replace(/[^\S \t\r\n]/g, ' ').slice(0, overlong < 0 ? undefined : overlong);
  const endsEarly =
    overlong < 0 ? 'not valid JSON: the file ends early' : 'past the limit of 100,000 blanks or escapes';
  let [at, line, inList] = [0, 1, false];
  while (at < text.length || inList) {
    GAP.lastIndex = at;
    const [from, gap] = [at, GAP.exec(spaced)?.[0].length];
    if (gap) at += gap;
    else if (byItem && (inList ? /^[,\]]/ : /^\[/).test(spaced.charAt(at))) inList = spaced[at++] !== ']';
    else {
      const parsed = parseValue();
      yield parsed;
      if (parsed.fault) return;
    }
    line += text.slice(from, at).match(/\r\n?|\n/g)?.length ?? 0;
  }

  function parseValue(): Parsed {
    const [from, parsed, open]: [number, Parsed, JsonNode[]] = [at, {}, []];
    let [key, values] = ['', 0];
    // The parser can be stopped only by a throw.
    const fail = (below: number, cause: string): never => {
      parsed.fault = { line: line + below, cause };
      throw STOP;
    };
    const add = (kind: JsonNode['kind'], below: number, literal?: unknown): void => {
      if (++values > mostValues) fail(below, `past the limit of ${grouped(mostValues)} values`);
      if (kind !== 'literal' && open.length === LIMITS.jsonDepth)
        fail(below, `nested past the limit of ${LIMITS.jsonDepth} levels`);
      const node = { line: line + below, key, kind, children: [], literal };
      parsed.root ??= node;
      open.at(-1)?.children.push(node);
      open.push(node);
    };
    const close = (offset: number, length: number): void => {
      open.pop();
      at = from + offset + length;
      // The end of the text closes what is open too, and then an error follows.
      if (open.length === 0 && length > 0) throw STOP;
    };
    const written = (offset: number, length: number): string => text.slice(from + offset, from + offset + length);
    try {
      visit(
        spaced.slice(from),
        {
          onObjectBegin: (_offset, _length, below) => add('object', below),
          onArrayBegin: (_offset, _length, below) => add('list', below),
          onObjectEnd: close,
          onArrayEnd: close,
          onObjectProperty(_key, offset, length) {
            key = JSON.parse(written(offset, length));
          },
          onLiteralValue(value, offset, length, below) {
            add('literal', below, typeof value === 'string' ? JSON.parse(written(offset, length)) : value);
            close(offset, length);
          },
          onError: (error, offset, length, below) =>
            fail(below, length === 0 ? endsEarly : describe(error, written(offset, length))),
        },
        { allowTrailingComma: true },
      );
    } catch (error) {
      if (error !== STOP) throw error;
    }
    return parsed;
  }
}

function describe(error: ParseErrorCode, found: string): string {
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  const advice = /[“”‘’']/.test(found) ? '; JSON needs straight double quotes' : '';
  return `not valid JSON: ${cause.toLowerCase()} at ${quote(found)}${advice}`;
}
