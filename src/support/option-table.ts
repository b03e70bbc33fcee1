// An option is one row of a table. The row gives its type, its check, its flag and help, and its place in a recipe.

import { badOption } from './errors.js';
import { suggestion } from './options.js';

export interface Details<Given> {
  /** Another name, as a flag and as a key. Where both keys are given, the row's own wins. */
  readonly alias?: string;
  /** The letter of a short flag. */
  readonly short?: string;
  /** Filled in where the option is left out, and shown in the help. */
  readonly default?: Given;
  /** What the help shows where the default is worked out later. */
  readonly shownDefault?: string;
  readonly required?: true;
  /** For the command's files: how its usage line names them. */
  readonly label?: string;
  /** Gives what the work uses in place of what was typed. `option` is what an error should call it. */
  read?(value: Given, option: string): unknown;
  /** How a recipe writes the value, or `false` for never. Without this it is written as it is, unless it is the default. */
  readonly record?: false | ((value: never) => unknown);
}

export interface Option<Given = unknown> extends Details<Given> {
  /** The flag's line in `--help`. A row without one is no flag. */
  readonly help?: string;
  /** How many values follow its flag. */
  readonly takes: 'none' | 'one' | 'several';
  readonly expected: string;
  accepts(value: unknown): value is Given;
}

/** Rows by key, in the order of the help and of a recipe. */
export type OptionTable = Readonly<Record<string, Option>>;

/** Gives the function that makes the rows of one type. */
function kind<Given>(expected: string, test: (value: unknown) => boolean, takes: Option['takes'] = 'one') {
  return <const More extends Details<Given>>(help?: string, more?: More) =>
    ({ help, takes, expected, accepts: test, ...more }) as Option<Given> & More;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isPath = (value: unknown): boolean => isText(value) && value.trim() !== '';
const isScalar = (value: unknown): boolean => isText(value) || typeof value === 'number';
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isListOf = (test: typeof isPath) => (value: unknown) => [value].flat().every(test);
const isFileList = (value: unknown): boolean => Array.isArray(value) && value.length > 0 && value.every(isText);

export const flag = kind<boolean>('true or false', (value) => typeof value === 'boolean', 'none');
export const text = kind<string>('some text', isScalar);
export const number = kind<number | string>('a number', isScalar);
export const path = kind<string>('a path', isPath);
export const paths = kind<string | readonly string[]>('a path', isListOf(isPath), 'several');
export const files = kind<readonly string[]>('a list of files, folders or globs', isFileList, 'several');
export const signal = kind<AbortSignal>('an AbortSignal', (value) => 'throwIfAborted' in Object(value));
export const size = kind<number | string | { readonly width: number; readonly height: number }>(
  'a number, WIDTHxHEIGHT or { width, height }',
  (value) => isScalar(value) || isObject(value),
);
/** Text with commas between its items, or a list of `Item`. */
export const listOf = <Item>() =>
  kind<[Item] extends [never] ? string : string | readonly Item[]>('text or a list', isListOf(isScalar));
export const list = listOf<never>();
export const contentOf = <Content>() =>
  kind<Content>("a file's path or its content", (value) => isText(value) || isObject(value));
export const callback = <Told extends unknown[] = []>() =>
  kind<(...told: Told) => void>('a function', (value) => typeof value === 'function')();

type GivenTo<Row> = Row extends { accepts(value: unknown): value is infer Given } ? Given : never;
type ReadBy<Row> = Row extends { read(value: never, option: string): infer Value } ? Value : GivenTo<Row>;
type AliasOf<Row> = Row extends { alias: infer Alias extends string } ? Alias : never;
type KeysWith<Table, Mark> = { [Key in keyof Table]: Table[Key] extends Mark ? Key : never }[keyof Table];

/** What a caller may give. */
export type OptionsOf<Table> = { readonly [Key in keyof Table]?: GivenTo<Table[Key]> } & {
  readonly [Key in keyof Table as AliasOf<Table[Key]>]?: GivenTo<Table[Key]>;
} & { readonly [Key in KeysWith<Table, { required: true }>]: GivenTo<Table[Key]> };

/** What the work gets: each value read, and the defaults filled in. */
export type ValuesOf<Table> = { readonly [Key in keyof Table]?: ReadBy<Table[Key]> } & {
  readonly [Key in KeysWith<Table, { required: true } | { default: unknown }>]: ReadBy<Table[Key]>;
};

export type Checked<Table> = ValuesOf<Table> & Required<WarningOption>;

export interface WarningOption {
  /** Told of each warning, such as an unknown option. A summary lists them too, as `warnings`. */
  readonly onWarning?: (message: string) => void;
}

export interface Warned {
  /** What the user should know of, though the work was done. */
  readonly warnings?: readonly string[];
}

export function flagName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Checks and reads the options that are given, and no others. `named` gives what errors call one. */
export function readOptions<Table extends OptionTable>(
  table: Table,
  given: Readonly<Record<string, unknown>>,
  named: (key: string) => string,
): Partial<ValuesOf<Table>> {
  const values = Object.entries(table).flatMap(([key, { alias = key, required, expected, accepts, read }]) => {
    const value = given[key] === undefined ? given[alias] : given[key];
    if (value === undefined && !required) return [];
    if (!accepts(value)) throw badOption(named(key), expected, value);
    return [[key, read ? read(value, named(key)) : value]];
  });
  return Object.fromEntries(values);
}

export function unknownKeys(table: OptionTable, given: object): string[] {
  const known = Object.entries(table).flatMap(([key, { alias }]) => [key, alias]);
  return Object.entries(given).flatMap(([key, value]) => (value === undefined || known.includes(key) ? [] : key));
}

/** Reads a call's options, fills in defaults and warns of unknown keys. Warnings are added to `warnings`. */
export function checkOptions<Table extends OptionTable>(table: Table, given: unknown, warnings: string[] = []) {
  if (!isObject(given) || Array.isArray(given)) throw badOption('options', 'an object', given);
  const named = (key: string): string => (table[key].help === undefined ? key : `--${flagName(key)}`);
  const stated = readOptions(table, Object(given), named) as WarningOption;
  const defaults = Object.entries(table).flatMap(([key, { default: value, read }]) =>
    value === undefined ? [] : [[key, read ? read(value, key) : value]],
  );
  const onWarning = (message: string): void => {
    warnings.push(message);
    stated.onWarning?.(message);
  };
  for (const key of unknownKeys(table, given))
    onWarning(`${key}: there is no such option, so it is ignored. ${suggestion(key, Object.keys(table))}`.trim());
  return { ...Object.fromEntries(defaults), ...stated, onWarning } as Checked<Table>;
}

/** Does the work with checked options. Every warning, the summary's own too, reaches `onWarning` and the summary. */
export async function withOptions<Table extends OptionTable, Summary extends Warned>(
  table: Table,
  given: unknown,
  work: (options: Checked<Table>) => Promise<Summary>,
): Promise<Summary> {
  const warnings: string[] = [];
  const options = checkOptions(table, given, warnings);
  const summary = await work(options);
  for (const warning of summary.warnings ?? []) options.onWarning(warning);
  return warnings.length === 0 ? summary : { ...summary, warnings };
}

/** What a recipe holds of a run's options: every flag that bears on the result. */
export function recorded<Table extends OptionTable>(table: Table, values: { readonly [Key in keyof Table]?: unknown }) {
  const entries = Object.entries(table).flatMap(([key, { help, record, default: usual = false }]) => {
    const value = values[key];
    if (help === undefined || record === false || value === undefined) return [];
    return [[key, record ? record(value as never) : value === usual ? undefined : value] as const];
  });
  return Object.fromEntries(entries);
}
