import type { Argv, Options as Flag } from 'yargs';
import yargs from 'yargs/yargs';
import type { Command } from '../commands/shared/command.js';
import { badOption, NonoforgeError, quote } from '../support/errors.js';
import { flagName, type OptionTable } from '../support/option-table.js';
import { suggestion } from '../support/options.js';
import { VERSION } from '../support/version.js';
import { COMMANDS } from './commands.js';

/** `options` has every key of the command's table. */
type Call = { readonly command: Command; readonly options: Readonly<Record<string, unknown>> };

const WIDEST_HELP = 110;

/** Returns undefined where the words asked for help, the version or completions, which have then been printed. */
export async function parseCall(words: readonly string[]): Promise<Call | undefined> {
  const names = [...COMMANDS.map(({ name }) => name), 'completion', 'help'];
  // yargs suggests nothing once --help is among the words.
  if (/^[^-]/.test(words[0] ?? '') && !names.includes(words[0]))
    throw new NonoforgeError(
      `${quote(words[0])} is not a command. ${suggestion(words[0], names)}See "nonoforge --help"`,
    );
  let call: Call | undefined;
  const parser = yargs(withPlainSwitches(words))
    .scriptName('nonoforge')
    .usage('Makes nonograms that are proven solvable without guessing.\n\nUsage: $0 COMMAND [options]')
    .epilogue('"nonoforge COMMAND --help" gives its options, with examples.')
    .parserConfiguration({ 'parse-positional-numbers': false, 'camel-case-expansion': false, 'dot-notation': false })
    .demandCommand(1, 'Give a command')
    .strictCommands()
    .locale('en')
    .wrap(Math.min(WIDEST_HELP, process.stdout.columns || WIDEST_HELP))
    .version(VERSION)
    .alias('help', 'h')
    .exitProcess(false)
    .fail((message, error) => {
      if (error instanceof NonoforgeError) throw error;
      const name = words.find((word) => names.includes(word));
      const cause = (message ?? error.message).trim().replace(/[^.?]$/, '$&.');
      throw new NonoforgeError(`${cause} See "nonoforge ${name ? `${name} ` : ''}--help"`);
    });
  for (const command of COMMANDS) {
    const rows = Object.entries(command.table);
    parser.command(command.name, command.summary, describing(command), ({ _: [, ...files], ...flags }) => {
      const values = rows.map(([key, { label, takes }]) => [
        key,
        label === undefined ? flags[flagName(key)] : takes === 'several' ? files : files[0],
      ]);
      call = { command, options: Object.fromEntries(values) };
      // yargs now lays out the command's help, in case it is wanted later, which is slow unless there is little of it.
      for (const [key] of rows) parser.wrap(null).hide(flagName(key));
    });
  }
  parser.completion('completion', 'Print a completion script for bash or zsh');
  if (words.length === 0) throw new NonoforgeError(`${await parser.getHelp()}\n\nGive a command.`);
  await parser.parseAsync();
  return call;
}

/** A table's flags, by the names that are typed. Numbers stay text, so that errors show what was typed. */
export function flagsOf(table: OptionTable): Record<string, Flag> {
  const rows = Object.entries(table).filter(([, { help }]) => help !== undefined);
  const flags = rows.map(([key, { takes, help, alias, short, default: value, shownDefault }]): [string, Flag] => [
    flagName(key),
    {
      type: takes === 'none' ? 'boolean' : 'string',
      requiresArg: takes !== 'none',
      array: takes === 'several',
      alias: [short ?? [], alias ?? []].flat(),
      describe: help,
      defaultDescription: shownDefault ?? (value === false ? undefined : value?.toString()),
    },
  ]);
  return Object.fromEntries(flags);
}

/** yargs takes `--invert=true` for on and any other value for off, `yes` included. */
function withPlainSwitches(words: readonly string[]): string[] {
  const command = words.flatMap((word) => COMMANDS.filter(({ name }) => name === word)).at(0);
  const switches = Object.entries(command?.table ?? {}).flatMap(([key, { takes, short }]) =>
    takes === 'none' ? [`--${flagName(key)}`, `-${short}`] : [],
  );
  return words.map((word, at) => {
    const [, typed, value] = /^(.+?)=(.*)$/s.exec(word) ?? [];
    if (!switches.includes(typed) || words.slice(0, at).includes('--')) return word;
    const answer = /^(?:(true|yes|y|on|1)|false|no|n|off|0)$/i.exec(value.trim());
    if (answer === null) throw badOption(typed, 'yes or no, or no value at all', value);
    return `${typed}=${answer[1] !== undefined}`;
  });
}

function describing({ name, summary, table, examples }: Command): (builder: Argv) => Argv {
  return (builder) => {
    const { label, takes } = Object.values(table).find((row) => row.label) ?? {};
    const least = label === undefined || label.startsWith('[') ? 0 : 1;
    const most = label === undefined ? 0 : takes === 'several' ? Number.POSITIVE_INFINITY : 1;
    const flags = flagsOf(table);
    // yargs's own examples share a line with their description, which breaks a long one where it can't be pasted.
    const lines = examples.map(([example, meaning]) => `  # ${meaning}\n  nonoforge ${example}`);
    return builder
      .usage(`${summary}.\n\nUsage: $0 ${name}${label ? ` ${label}` : ''}${most > 1 ? '...' : ''} [options]`)
      .epilogue(`Examples:\n${lines.join('\n\n')}`)
      .options(flags)
      .strictCommands(false)
      .check(({ _: [, ...files], $0: _script, ...given }) => {
        const aliases = Object.values(flags).flatMap(({ alias }) => alias);
        for (const [option, value] of Object.entries(given).filter(([option]) => !aliases.includes(option))) {
          const typed = `${option.length === 1 ? '-' : '--'}${option}`;
          if (!Object.hasOwn(flags, option))
            return `${typed}: ${name} has no such option. ${suggestion(option, Object.keys(flags), '--')}`;
          if (Array.isArray(value) && !flags[option].array) return `${typed}: it is given more than once`;
        }
        if (files.length < least) return `${name} needs ${label}`;
        return (
          files.length <= most ||
          `${name} takes ${most ? 'one file' : 'no files'}, so ${quote(files[most])} is unexpected`
        );
      });
  };
}
