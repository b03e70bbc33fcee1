import english from './catalogues/en.json' with { type: 'json' };

export type Texts = Readonly<Record<string, string>>;

/** ICU messages, by who says them. `tiers`, `groups` and `subjects` are plain text. */
export const SECTIONS = ['common', 'colours', 'page', 'hints', 'phrases', 'steps', 'book'] as const;
export type Section = (typeof SECTIONS)[number];
export type KeyOf<Among extends Section> = Among extends Section ? keyof (typeof english)[Among] : never;

/** All that players read in one language. docs/languages.md describes it. */
export interface Catalogue extends Readonly<Partial<Record<Section, Texts>>> {
  /** A BCP 47 tag. Dates, numbers and plurals follow it. */
  readonly locale: string;
  /** In a file of the user's own: the built-in language that has what this leaves out. */
  readonly extends?: string;
  readonly tiers?: Texts;
  /** By style: the title of a picture whose subjects are too many to name. */
  readonly groups?: Texts;
  /** By id, as each stands inside a sentence. The English titles are the subjects' own. */
  readonly subjects?: Texts;
}

/** Its locale is British, for the order of day and month. */
export const ENGLISH: Catalogue = english;
