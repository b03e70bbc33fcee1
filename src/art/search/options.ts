import { listOf, type OptionsOf, size, text } from '../../support/option-table.js';
import { COLOURS, MAX_CHANGES } from '../../support/picture-options.js';
import { DEFAULT_STYLE, STYLE_NAMES } from '../styles.js';

export const DEFAULT_SIDE = 15;

/** What to draw. */
export const DRAW_OPTIONS = {
  size: size('The grid: 15, or 20x15 with the width first', { default: DEFAULT_SIDE }),
  style: text(`One of ${STYLE_NAMES.join(', ')}`, { default: DEFAULT_STYLE, record: String }),
  subject: listOf<string>()('Draw only these, such as cat,owl. "nonoforge subjects" lists them', { record: String }),
  theme: listOf<string>()('Draw only the subjects of these themes, such as food,music', { record: String }),
  except: listOf<string>()('Leave out these subjects or themes, such as devil,halloween', { record: String }),
  colours: { ...COLOURS, default: 1 },
  maxChanges: MAX_CHANGES,
};

export type DrawOptions = OptionsOf<typeof DRAW_OPTIONS>;
export type ChoiceOptions = Pick<DrawOptions, 'style' | 'subject' | 'theme' | 'except'>;
export type ColoursOption = Pick<DrawOptions, 'colours' | 'colors'>;
export type Names = NonNullable<DrawOptions['subject']>;
