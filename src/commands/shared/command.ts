import type { Options as Flag } from 'yargs';
import { flagName, type OptionRow, type OptionTable } from '../../support/option-table.js';
import type { Terminal } from './terminal.js';

export const EXIT = { done: 0, fellShort: 1, unusable: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

interface Definition<Options> {
  readonly name: string;
  readonly summary: string;
  /** Each is the words after `nonoforge`, and what they do. */
  readonly examples: readonly (readonly [string, string])[];
  /**
   * `options` is ready for the library: it has the flags, the files, Ctrl-C, the progress bar and the warnings.
   * It imports its part of the library only now, so that `--help` and every other command start without it.
   */
  run(options: Options, terminal: Terminal): Promise<ExitCode>;
}

export interface Command extends Definition<unknown> {
  readonly table: Readonly<Record<string, OptionRow>>;
  /** The table's flags, by the names that are typed. */
  readonly options: Readonly<Record<string, Flag>>;
}

export function commandWith<Options, Defaulted extends keyof Options, Switch extends string>(
  table: OptionTable<Options, Defaulted, Switch>,
  definition: Definition<Options & Partial<Record<Switch, boolean>>>,
): Command {
  const flags = Object.entries<OptionRow>(table).filter(([, { help }]) => help !== undefined);
  return { ...definition, table, options: Object.fromEntries(flags.map(([key, row]) => [flagName(key), flagOf(row)])) };
}

/** Numbers stay text: the library checks them, and its errors then show what was typed. */
function flagOf({ kind, help, alias, default: value, shownDefault }: OptionRow): Flag {
  return {
    type: kind === 'flag' ? 'boolean' : 'string',
    requiresArg: kind !== 'flag',
    array: kind === 'paths',
    alias,
    describe: help,
    defaultDescription: shownDefault ?? value?.toString(),
  };
}
