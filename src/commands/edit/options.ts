import { flag, number, type OptionsOf, path, paths } from '../../support/option-table.js';
import { wholeNumber } from '../../support/options.js';
import { CALL_ROWS } from '../shared/options.js';

const LAST_PORT = 65_535;

export const EDIT_OPTIONS = {
  pack: path(undefined, { label: '[PACK]', default: 'output/converted.json' }),
  images: paths('A folder of source images. May be repeated', { shownDefault: 'found beside the pack' }),
  settings: path('The settings file that keeps your choices for convert', { shownDefault: 'PACK.settings.json' }),
  split: path("A calendar's folder of day files. The days in it count as published"),
  port: number('The port to listen on', {
    shownDefault: 'any free one',
    read: (port, option) => wholeNumber(option, port, 0, LAST_PORT),
  }),
  open: flag('Open the browser. --no-open only prints the link', { default: true }),
  force: flag('Let past and published days change, and replace a read-only pack'),
  ...CALL_ROWS,
};

export interface EditOptions extends OptionsOf<typeof EDIT_OPTIONS> {}
