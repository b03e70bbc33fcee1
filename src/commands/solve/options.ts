import { callback, flag, number, type OptionsOf, text } from '../../support/option-table.js';
import { CALL_ROWS, INPUT, LANGUAGE, TIMEOUT } from '../shared/options.js';

export const SOLVE_OPTIONS = {
  input: INPUT,
  id: text("The puzzle's id, or its first few characters"),
  number: number("The puzzle's place in the file", { shownDefault: '1' }),
  steps: flag('Explain every step, pass by pass'),
  json: flag('Print the result and the steps as JSON'),
  language: LANGUAGE,
  timeout: TIMEOUT,
  /** Called where the file holds several puzzles and none is chosen. */
  onSeveral: callback(),
  ...CALL_ROWS,
};

export interface SolveOptions extends OptionsOf<typeof SOLVE_OPTIONS> {}
