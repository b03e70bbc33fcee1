import type { Puzzle, Source } from '../core/puzzle/puzzle.js';
import type { Catalogue } from '../support/language/catalogue.js';
import { capitalised } from '../support/words.js';
import { GROUP_TITLES } from './styles.js';
import type { Subject } from './subject.js';
import { subjectsTitled } from './titled.js';

/** What tells a title that nonoforge gave from one that a person did. */
export type Titled = Partial<Pick<Puzzle, 'title' | 'source'>>;

const GROUPS = new Map(Object.entries(GROUP_TITLES).map(([style, title]) => [title, style]));

/** Gives generated puzzles their titles in one language. */
export class Retitler {
  private readonly pairs: Intl.ListFormat;
  private readonly isEnglish: boolean;

  constructor(private readonly catalogue: Catalogue) {
    this.pairs = new Intl.ListFormat([catalogue.locale, 'en']);
    this.isEnglish = /^en\b/.test(catalogue.locale);
  }

  ofSubject(subject: Pick<Subject, 'id' | 'title'>): string {
    return capitalised(this.catalogue.subjects?.[subject.id] ?? subject.title);
  }

  /** A title that nonoforge did not give stays as it is. */
  titleOf({ title, source }: Titled): string | undefined {
    if (title === undefined || source?.kind !== 'generated') return title;
    const titles = titlesIn(source);
    const english = titles === undefined ? title : Object.values(titles).includes(title) ? titles.en : undefined;
    return english === undefined ? title : (this.translate(english, source.subject) ?? english);
  }

  /** For a pack. The source keeps both titles, so that the puzzle can be retitled again unless someone edits it. */
  retitled(puzzle: Puzzle): Puzzle {
    const { source } = puzzle;
    const titles = titlesIn(source);
    const [english, title] = [titles?.en ?? puzzle.title, this.titleOf(puzzle)];
    if (english === undefined || title === undefined || title === puzzle.title) return puzzle;
    if (source.titles !== titles) return { ...puzzle, title };
    const tag = this.isEnglish ? 'own' : this.catalogue.locale;
    return { ...puzzle, title, source: { ...source, titles: { en: english, [tag]: title } } };
  }

  private translate(english: string, id: string | undefined): string | undefined {
    const style = GROUPS.get(english);
    if (style !== undefined) return this.catalogue.groups?.[style];
    const cast = castOf(english, id);
    const names = cast.flatMap((subject) => this.catalogue.subjects?.[subject.id] ?? []);
    if (cast.length === 0 || names.length < cast.length) return undefined;
    return capitalised(this.pairs.format(names).replaceAll('\u00a0', ' '));
  }
}

/** A pack of the first release may hold a user's own field of this name, which is left alone. */
function titlesIn({ titles }: Source): Source['titles'] {
  return typeof titles?.en === 'string' ? titles : undefined;
}

/** The subjects that a title names, or none where it says anything else. The first release recorded no subject. */
function castOf(title: string, id: string | undefined): Subject[] {
  const cast = subjectsTitled(title);
  if (id !== undefined && !cast.some((subject) => subject.id === id)) return [];
  if (cast.length !== 1) return title.split(' and ').length === 2 ? cast : [];
  return cast[0].title === title ? cast : [];
}
