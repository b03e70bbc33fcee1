import type { Clues } from '../../core/puzzle/clues.js';
import { Phrasebook } from '../../support/language/phrasebook.js';
import { capitalised } from '../../support/words.js';
import { LANGUAGE_ID, type PageLanguage } from './data.js';

const { catalogue, fallback }: PageLanguage = JSON.parse(document.getElementById(LANGUAGE_ID)?.textContent ?? '');

export const phrasebook = new Phrasebook(catalogue, fallback);
export const say = phrasebook.sayer('page', 'common');

const DATE_STYLES = {
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  short: { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
  day: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} as const;

export function dateText(date: string, style: keyof typeof DATE_STYLES): string {
  return phrasebook.date(date, DATE_STYLES[style]);
}

export function tierText(tier: string): string {
  return capitalised(phrasebook.tier(tier));
}

export function sizeText({ rows, columns }: Clues): string {
  return say('size', { columns: columns.length, rows: rows.length });
}
