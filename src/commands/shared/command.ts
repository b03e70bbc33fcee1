import type { OptionsOf, OptionTable } from '../../support/option-table.js';
import type { Terminal } from './terminal.js';

export const EXIT = { done: 0, fellShort: 1, unusable: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface Command<Options = unknown> {
  readonly name: string;
  readonly summary: string;
  readonly table: OptionTable;
  /** Each is the words after `nonoforge`, and what they do. */
  readonly examples: readonly (readonly [string, string])[];
  /**
   * `options` is ready for the library: it has the flags, the files, Ctrl-C, the progress bar and the warnings.
   * It imports its part of the library only now, so that `--help` and every other command start without it.
   */
  run(options: Options, terminal: Terminal): Promise<ExitCode>;
}

export function commandWith<Table extends OptionTable>(table: Table, rest: Omit<Command<OptionsOf<Table>>, 'table'>) {
  return { ...rest, table } as Command;
}
