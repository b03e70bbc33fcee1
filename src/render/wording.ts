import type { ColourName } from '../core/puzzle/palette.js';
import type { Credits } from '../core/puzzle/puzzle.js';
import type { KeyOf } from '../support/language/catalogue.js';
import type { Phrasebook, Say } from '../support/language/phrasebook.js';
import { capitalised } from '../support/words.js';

export type MessageKey = KeyOf<'book' | 'common'>;

const DATES = {
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  weekday: { weekday: 'short' },
} as const;

/** Puts what players read into words. Nothing else in a book or a picture holds any. */
export class Wording {
  readonly say: Say<'book' | 'common'>;
  readonly language: string;

  constructor(readonly phrasebook: Phrasebook) {
    this.say = phrasebook.sayer('book', 'common');
    [this.language] = phrasebook.catalogue.locale.split('-');
  }

  /** As it stands inside a sentence. */
  tier(name: string): string {
    return this.phrasebook.tier(name);
  }

  tierHeading(name: string): string {
    return capitalised(this.tier(name));
  }

  colour(name: ColourName): string {
    return this.phrasebook.colour(name);
  }

  /** "4 January 2027". */
  longDate(date: string): string {
    return this.phrasebook.date(date, DATES.long);
  }

  /** "Mon 4 Jan 2027". */
  shortDate(date: string): string {
    const { phrasebook } = this;
    return this.say('shortDate', {
      weekday: phrasebook.date(date, DATES.weekday),
      date: phrasebook.date(date, DATES.short),
    });
  }

  credits(credits: Credits): string {
    return this.phrasebook.credits(credits);
  }
}
