import * as z from 'zod';
import { NonoforgeError, quote } from './errors.js';
import { nearestName } from './options.js';
import { grouped } from './words.js';

/** Checks a value against a schema. The error starts with `place`, and names the field, what it needs and what came. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  place: string,
  knownKeys: readonly string[] = [],
): Value {
  const result = schema.safeParse(value, { error: (issue) => describe(issue, knownKeys) });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also shows as a missing one, and is the better thing to report.
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new NonoforgeError([place, z.core.toDotPath(path), message].filter((part) => part !== '').join(': '));
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  object: 'an object',
  record: 'an object',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function describe(issue: z.core.$ZodRawIssue, knownKeys: readonly string[]): string | undefined {
  const got = issue.input === undefined ? 'but it is missing' : `got ${quote(issue.input)}`;
  const unit = issue.origin === 'array' ? ' entries' : issue.origin === 'string' ? ' characters' : '';
  const measured = Array.isArray(issue.input) ? `got ${grouped(issue.input.length)}` : got;
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${got}`;
    case 'invalid_union': {
      const kinds = issue.errors.map(([first]) =>
        first?.code === 'invalid_type' && first.path.length === 0 ? first.expected : undefined,
      );
      // One choice that is of the right kind, and fails inside, tells more than a list of the kinds.
      const inner = issue.errors[kinds.indexOf(undefined)]?.[0];
      return inner?.message ?? `expected ${kinds.map((kind = '') => TYPE_NAMES[kind] ?? kind).join(' or ')}, ${got}`;
    }
    case 'invalid_value':
      return `expected ${issue.values.map(quote).join(' or ')}, ${got}`;
    case 'too_big':
      return `expected at most ${grouped(Number(issue.maximum))}${unit}, the limit, ${measured}`;
    case 'too_small':
      return `expected ${issue.inclusive ? 'at least' : 'more than'} ${grouped(Number(issue.minimum))}${unit}, ${measured}`;
    case 'unrecognized_keys': {
      const nearest = nearestName(issue.keys[0], knownKeys);
      const advice = nearest === undefined || nearest === issue.keys[0] ? '' : `. Did you mean ${quote(nearest)}?`;
      return `unknown key ${quote(issue.keys[0])}${advice}`;
    }
    default:
      return undefined;
  }
}

interface FileKind {
  /** As a message names it after "a" or "the": `"schedule"`. */
  readonly noun: string;
  readonly format: string;
  /** The latest version that this release reads. */
  readonly version: number;
}

/** Call before the schema, since another kind of file, or a later version, has keys that the schema doesn't know. */
export function checkFormat(value: unknown, place: string, { noun, format, version }: FileKind): void {
  const stated = Object(value);
  if (stated.format !== format) {
    throw new NonoforgeError(`${place}: not a ${noun}: expected "format": "${format}", got ${quote(stated.format)}`);
  }
  if (typeof stated.version === 'number' && stated.version > version) {
    const known = `this release reads up to version ${version}`;
    throw new NonoforgeError(`${place}: the ${noun} is version ${stated.version}, and ${known}; upgrade nonoforge`);
  }
}
