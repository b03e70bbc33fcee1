import { IntlMessageFormat } from 'intl-messageformat';
import { NonoforgeError } from '../errors.js';
import { remembered } from '../group-by.js';
import { type Catalogue, ENGLISH, type KeyOf, type Section, type Texts } from './catalogue.js';

export type Arguments = Readonly<Record<string, string | number>>;
export type Say<Among extends Section> = (key: KeyOf<Among>, values?: Arguments) => string;

/** What a colour's word must agree with: nothing, one cell, several cells, or a run. */
export type ColourForm = 'name' | 'cell' | 'cells' | 'run';

/** Messages are text, so `<` opens no tag. */
export function compile(message: string, locales: string[]): IntlMessageFormat {
  return new IntlMessageFormat(message, locales, undefined, { ignoreTag: true });
}

/** A key such as "constructor" must not find what every object inherits. */
export function textAt(texts: Texts | undefined, key: string): string | undefined {
  return texts !== undefined && Object.hasOwn(texts, key) ? texts[key] : undefined;
}

/** Says a catalogue's messages. Those that it lacks come from `fallback`, with the plurals of that language. */
export class Phrasebook {
  private readonly messages = new Map<string, IntlMessageFormat>();
  private readonly dates = new Map<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>();

  constructor(
    readonly catalogue: Catalogue,
    readonly fallback: Catalogue,
  ) {}

  /** The function that says the messages of some sections. */
  sayer<Among extends Section>(...sections: Among[]): Say<Among> {
    return (key, values) =>
      String(remembered(this.messages, `${sections}.${key}`, () => this.find(sections, key)).format(values));
  }

  /** As it stands inside a sentence. A tiers file's own names stay as they are unless the catalogue has them. */
  tier(name: string): string {
    return textAt(this.catalogue.tiers, name) ?? name;
  }

  colour(name: KeyOf<'colours'>, form: ColourForm = 'name', letter = ''): string {
    return this.sayer('colours')(name, { form, letter });
  }

  /** A `YYYY-MM-DD` date is read as UTC, so it is written in UTC too. */
  date(date: string, parts: Intl.DateTimeFormatOptions): string {
    const newFormat = () => new Intl.DateTimeFormat(this.localesOf(this.catalogue), { ...parts, timeZone: 'UTC' });
    return remembered(this.dates, parts, newFormat).format(new Date(date));
  }

  credits({ author, copyright, license }: Partial<Record<'author' | 'copyright' | 'license', string>>): string {
    return listed([author?.trim() && this.sayer('common')('byAuthor', { author }), copyright, license]);
  }

  private find(sections: readonly Section[], key: string): IntlMessageFormat {
    for (const catalogue of [this.catalogue, this.fallback]) {
      const text = sections.map((section) => textAt(catalogue[section], key)).find((found) => found !== undefined);
      if (text !== undefined) return compile(text, this.localesOf(catalogue));
    }
    throw new Error(`no catalogue has the message ${key}`);
  }

  /** Without a second choice, a locale that is not known would give way to the machine's own. */
  private localesOf({ locale }: Catalogue): string[] {
    return [locale, this.fallback.locale];
  }
}

const PHRASEBOOKS = new WeakMap<Catalogue, Phrasebook>();

/** One for each catalogue, so that each message is parsed once. */
export function phrasebookOf(catalogue = ENGLISH): Phrasebook {
  if (catalogue.extends !== undefined)
    throw new NonoforgeError('language: a catalogue with "extends" must go through loadLanguage first');
  return remembered(PHRASEBOOKS, catalogue, () => new Phrasebook(catalogue, ENGLISH));
}

/** Texts that each stand alone, in a row. */
export function listed(texts: readonly (string | undefined)[]): string {
  return texts.filter((text) => text?.trim()).join(' · ');
}
