import { createRequire } from 'node:module';
import type { Argv } from 'yargs';
import type { Command } from '../commands/shared/command.js';
import { badOption, NonoforgeError, quote } from '../support/errors.js';
import { flagName } from '../support/option-table.js';
import { suggestion } from '../support/options.js';
import { VERSION } from '../support/version.js';
import { COMMANDS } from './commands.js';

export interface Call {
  readonly command: Command;
  /** By the keys of the command's table. */
  readonly options: Readonly<Record<string, unknown>>;
}

// yargs's CommonJS build is one file, and loads in half the time of its ES modules.
const yargs: (words: readonly string[]) => Argv = createRequire(import.meta.url)('yargs/yargs');

const WIDEST_HELP = 110;

/** Returns undefined where the words asked for help, the version or completions, which have then been printed. */
export async function parseCall(words: readonly string[]): Promise<Call | undefined> {
  let call: Call | undefined;
  const parser = yargs(withPlainSwitches(words))
    .scriptName('nonoforge')
    .usage('Makes nonograms that are proven solvable without guessing.\n\nUsage: $0 COMMAND [options]')
    .epilogue('"nonoforge COMMAND --help" gives its options, with examples.')
    .parserConfiguration({
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .locale('en')
    .wrap(Math.min(WIDEST_HELP, process.stdout.columns || WIDEST_HELP))
    .version(VERSION)
    .alias('help', 'h')
    .exitProcess(false)
    .fail((message, error) => {
      throw error instanceof NonoforgeError ? error : new NonoforgeError(message ?? error.message);
    });
  for (const command of COMMANDS) {
    parser.command(
      command.name,
      command.summary,
      (builder) => describeCommand(builder, command),
      ({ _: [, ...inputs], $0: _script, ...options }) => {
        call = { command, options: optionsOf(command, options, inputs.map(String)) };
      },
    );
  }
  parser.completion('completion', 'Print a completion script for bash or zsh');
  const parsed = await parser.parseAsync();
  const [first] = parsed._.map(String);
  const names = COMMANDS.map(({ name }) => name);
  const answered = parsed.help
    ? first === undefined || [...names, 'completion'].includes(first)
    : parsed.version || 'get-yargs-completions' in parsed || first === 'completion';
  if (call !== undefined || answered) return call;
  if (first === undefined) throw new NonoforgeError(`${await parser.getHelp()}\n\nGive a command.`);
  throw new NonoforgeError(
    `${quote(first)} is not a command. ${suggestion(first, names)}"nonoforge --help" lists them`,
  );
}

/** yargs takes `--invert=true` for on and any other value for off, `yes` included. */
function withPlainSwitches(words: readonly string[]): string[] {
  const command = words.flatMap((word) => COMMANDS.filter(({ name }) => name === word)).at(0);
  const flags = Object.entries(command?.options ?? {});
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return words.map((word, at) => {
    const [, typed, name, value] = /^(--?([\w-]+))=(.*)$/s.exec(word) ?? [];
    const flag = flags.find(([own, { alias }]) => name !== undefined && [own, alias].flat().includes(name))?.[1];
    if (at > end || flag?.type !== 'boolean') return word;
    const answer = /^(?:(true|yes|y|on|1)|false|no|n|off|0)$/i.exec(value.trim());
    if (answer === null) throw badOption(typed, 'yes or no, or no value at all', value);
    return `${typed}=${answer[1] !== undefined}`;
  });
}

function describeCommand(builder: Argv, { name, summary, table, options, examples }: Command): Argv {
  const inputs = Object.values(table).find(({ label }) => label);
  const files = inputs === undefined ? '' : ` ${inputs.label}${inputs.kind === 'inputs' ? '...' : ''}`;
  builder.usage(`${summary}.\n\nUsage: $0 ${name}${files} [options]`).options(options);
  // yargs's own examples share a line with their description, which breaks a long one where it can't be pasted.
  const lines = examples.map(([example, meaning]) => `  # ${meaning}\n  nonoforge ${example}`);
  return builder.epilogue(`Examples:\n${lines.join('\n\n')}`);
}

function optionsOf(command: Command, flags: Call['options'], inputs: readonly string[]): Call['options'] {
  const help = `See "nonoforge ${command.name} --help"`;
  const names = Object.keys(command.options);
  const aliases = Object.values(command.options).flatMap(({ alias }) => alias ?? []);
  for (const [option, value] of Object.entries(flags)) {
    if (aliases.includes(option)) continue;
    if (!names.includes(option)) {
      const typed = `${option.length === 1 ? '-' : '--'}${option}`;
      throw new NonoforgeError(
        `${typed}: ${command.name} has no such option. ${suggestion(option, names, '--')}${help}`,
      );
    }
    const { array, type } = command.options[option];
    if (Array.isArray(value) && !array) throw new NonoforgeError(`--${option}: it is given more than once`);
    if (type === 'string' && value === false)
      throw new NonoforgeError(`--no-${option}: --${option} takes a value. ${help}`);
  }
  const rows = Object.entries(command.table);
  const files = rows.find(([, { label }]) => label)?.[1];
  const most = files === undefined ? 0 : files.kind === 'inputs' ? Number.POSITIVE_INFINITY : 1;
  if (inputs.length > most) {
    const takes = most === 0 ? 'no files' : 'one file';
    throw new NonoforgeError(`${command.name} takes ${takes}, so ${quote(inputs[most])} is unexpected. ${help}`);
  }
  const options: Record<string, unknown> = {};
  for (const [key, { label, required }] of rows) {
    options[key] = label === undefined ? flags[flagName(key)] : most > 1 && inputs.length > 0 ? inputs : inputs[0];
    if (options[key] !== undefined || !(required || label)) continue;
    throw new NonoforgeError(`${command.name} needs ${label ?? `--${flagName(key)}`}. ${help}`);
  }
  return options;
}
