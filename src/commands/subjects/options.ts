import { flag, listOf, type OptionsOf, size, text } from '../../support/option-table.js';
import { CALL_ROWS, LANGUAGE } from '../shared/options.js';

export const SUBJECTS_OPTIONS = {
  theme: listOf<string>()('Only those of a theme, or of several such as food,music'),
  style: text('Only those of a style'),
  size: size('Only those that can be drawn on this grid'),
  language: LANGUAGE,
  json: flag('Print the list as JSON'),
  ...CALL_ROWS,
};

export interface SubjectsOptions extends OptionsOf<typeof SUBJECTS_OPTIONS> {}
