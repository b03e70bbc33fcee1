import type { ChoiceOptions } from '../../art/search/options.js';
import type { SizeOption } from '../../core/puzzle/size.js';
import type { LanguageOption } from '../../formats/pack/language-option.js';
import type { OptionTable, WarningOption } from '../../support/option-table.js';
import { CALL_ROWS, LANGUAGE } from '../shared/options.js';

export interface SubjectsOptions extends Pick<ChoiceOptions, 'style' | 'theme'>, LanguageOption, WarningOption {
  /** Only the subjects that can be drawn on this grid. */
  readonly size?: SizeOption;
  readonly signal?: AbortSignal;
}

export const SUBJECTS_OPTIONS: OptionTable<SubjectsOptions, never, 'json'> = {
  theme: { kind: 'list', help: 'Only those of a theme, or of several such as food,music' },
  style: { kind: 'text', help: 'Only those of a style' },
  size: { kind: 'size', help: 'Only those that can be drawn on this grid' },
  language: LANGUAGE,
  json: { kind: 'flag', help: 'Print the list as JSON' },
  ...CALL_ROWS,
};
