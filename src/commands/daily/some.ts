import { grouped } from '../../support/words.js';

/** A job that runs every night must not fill its log with one list. */
const MOST_LISTED = 5;

/** The first few items, and how many more there are. */
export function some(items: readonly string[], separator = ', '): string {
  const more = items.length > MOST_LISTED ? ` and ${grouped(items.length - MOST_LISTED)} more` : '';
  return `${items.slice(0, MOST_LISTED).join(separator)}${more}`;
}
