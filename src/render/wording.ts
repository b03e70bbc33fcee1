import type { KeyOf } from '../support/language/catalogue.js';
import { Phrasebook } from '../support/language/phrasebook.js';
import { capitalised } from '../support/words.js';

export type MessageKey = KeyOf<'book' | 'common'>;

export const DATES = {
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  weekday: { weekday: 'short' },
} as const;

/** Puts what players read into words. Nothing else in a book or a picture holds any. */
export class Wording extends Phrasebook {
  readonly say = this.sayer('book', 'common');
  readonly language = this.catalogue.locale.split('-')[0];

  constructor({ catalogue, fallback }: Phrasebook) {
    super(catalogue, fallback);
  }

  tierHeading(name: string): string {
    return capitalised(this.tier(name));
  }

  /** "Mon 4 Jan 2027". */
  shortDate(date: string): string {
    return this.say('shortDate', { weekday: this.date(date, DATES.weekday), date: this.date(date, DATES.short) });
  }
}
