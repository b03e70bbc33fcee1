import { badOption } from '../../../support/errors.js';
import type { Catalogue, KeyOf } from '../../../support/language/catalogue.js';
import {
  type Arguments,
  type ColourForm,
  type Phrasebook,
  phrasebookOf,
  type Say,
} from '../../../support/language/phrasebook.js';
import { capitalised } from '../../../support/words.js';
import { type Clues, colourCount, formatClue, isColoured, type LineClue } from '../../puzzle/clues.js';
import { type ColourName, colourAt, colourName, letterOf } from '../../puzzle/palette.js';
import type { LineName } from '../board.js';
import { type Candidates, coloursAmong, EMPTY } from '../candidates.js';

export type { Arguments };
export type Sentence = KeyOf<'hints'>;

export interface InLanguage {
  /** What `loadLanguage` gives, or the content of a file in `nonoforge/languages/`. The default is English. */
  readonly language?: Catalogue;
}

export function phrasebookFor(options: InLanguage | undefined): Phrasebook {
  const language = options?.language;
  if (language === undefined || typeof language?.locale === 'string') return phrasebookOf(language);
  throw badOption('language', 'a catalogue, such as loadLanguage gives', language);
}

/** Puts one puzzle's steps and hints into words. People count cells and lines from 1. */
export class Wording {
  readonly colours: number;
  private readonly coloured: boolean;
  private readonly names: readonly ColourName[];
  private readonly sentence: Say<'hints'>;
  private readonly phrase: Say<'phrases'>;

  constructor(
    clues: Clues,
    private readonly phrasebook: Phrasebook,
  ) {
    this.sentence = phrasebook.sayer('hints');
    this.phrase = phrasebook.sayer('phrases');
    this.colours = colourCount(clues);
    this.coloured = isColoured(clues);
    this.names = clues.palette?.map(colourName) ?? [];
  }

  /** Whether some colour can be told from another only by its letter. */
  get usesLetters(): boolean {
    return new Set(this.names).size < this.names.length;
  }

  say(sentence: Sentence, values?: Arguments): string {
    return capitalised(this.sentence(sentence, values));
  }

  /** "empty" for 0, and "filled" or a colour from 1 on, with its letter where another has the same name or it has none. */
  name(colour: number, form: ColourForm): string {
    if (colour === 0) return this.phrasebook.colour('empty', form);
    if (!this.coloured) return this.phrasebook.colour('filled', form);
    const { names } = this;
    const [name, letter] = [names[colour - 1], letterOf(colour)];
    if (name === undefined) return this.phrasebook.colour('unnamed', form, letter);
    const shared = names.indexOf(name) !== names.lastIndexOf(name);
    const word = this.phrasebook.colour(name, form);
    return shared ? this.phrase('letteredColour', { colour: word, letter }) : word;
  }

  /** "2 1", or "2 red, 1 green". */
  clue({ runs, colours }: LineClue): string {
    if (colours === undefined || runs.length === 0) return formatClue(runs);
    return runs
      .map((size, run) => this.phrase('clueRun', { size, colour: this.name(colourAt(colours, run), 'name') }))
      .join(', ');
  }

  /** "red or empty". */
  candidates(candidates: Candidates, form: ColourForm = 'cell'): string {
    const colours = coloursAmong(candidates).sort((a, b) => Number(a === 0) - Number(b === 0));
    return this.listed(
      colours.map((colour) => this.name(colour, form)),
      'or',
    );
  }

  /** "cells 1-2 are red, and cell 3 is empty": what a line has at some positions. */
  states(positions: readonly number[], line: readonly Candidates[]): string {
    const states = [...new Set(positions.map((at) => line[at]))].sort(
      (a, b) => Number(a === EMPTY) - Number(b === EMPTY),
    );
    const clauses = states.map((state) => {
      const alike = positions.filter((at) => line[at] === state);
      const form = alike.length === 1 ? 'cell' : 'cells';
      return this.phrase('cellsAre', { ...this.cells(alike), state: this.candidates(state, form) });
    });
    return this.listed(clauses, 'clauses');
  }

  /** The arguments that name rising positions, with `cells` such as "1-3, 5 and 9". */
  cells(positions: readonly number[]): { count: number; cells: string } {
    const firsts = positions.filter((position, index) => positions[index - 1] !== position - 1);
    const lasts = positions.filter((position, index) => positions[index + 1] !== position + 1);
    const spans = firsts.map((first, span) =>
      first === lasts[span] ? `${first + 1}` : this.phrase('span', { first: first + 1, last: lasts[span] + 1 }),
    );
    return { count: positions.length, cells: this.listed(spans, 'and') };
  }

  /** The arguments that name a line. */
  line({ direction, index }: LineName): Arguments {
    return { direction, line: index + 1 };
  }

  /** The arguments that name a run. `rank` is 0 where the clue has no other run of that length and colour. */
  run(colour: number, size: number, rank = 0): Arguments {
    return { colour: this.coloured ? this.name(colour, 'run') : 'none', size, rank };
  }

  private listed(items: readonly string[], joiner: 'and' | 'or' | 'clauses'): string {
    const last = items[items.length - 1];
    return items.length === 1 ? last : this.phrase(joiner, { others: items.slice(0, -1).join(', '), last });
  }
}
