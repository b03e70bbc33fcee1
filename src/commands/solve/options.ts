import type { TimeoutOption } from '../../core/solver/verdict.js';
import type { PuzzleChoice } from '../../formats/choose-puzzle.js';
import type { LanguageOption } from '../../formats/pack/language-option.js';
import type { OptionTable, WarningOption } from '../../support/option-table.js';
import { CALL_ROWS, INPUT, LANGUAGE, TIMEOUT } from '../shared/options.js';

export interface SolveOptions extends PuzzleChoice, TimeoutOption, LanguageOption, WarningOption {
  /** A file in any format that nonoforge reads. `-` is standard input. */
  readonly input: string;
}

export const SOLVE_OPTIONS: OptionTable<SolveOptions, never, 'steps' | 'json'> = {
  input: INPUT,
  id: { kind: 'text', help: "The puzzle's id, or its first few characters" },
  number: { kind: 'number', help: "The puzzle's place in the file", shownDefault: '1' },
  steps: { kind: 'flag', help: 'Explain every step, pass by pass' },
  json: { kind: 'flag', help: 'Print the result and the steps as JSON' },
  language: LANGUAGE,
  timeout: TIMEOUT,
  onSeveral: { kind: 'callback' },
  ...CALL_ROWS,
};
