// The options that pictures from seeds and from images share.

import { number } from './option-table.js';

export const COLOURS = number('The most colours besides the background, from 1 to 8', {
  alias: 'colors',
  shownDefault: '1',
});

export const MAX_CHANGES = number(
  'The most cells that may be flipped: a count, or a share such as 2%. 0 keeps or rejects as is',
  { shownDefault: '3%' },
);
