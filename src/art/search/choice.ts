import { formatSize, type Size } from '../../core/puzzle/size.js';
import { badOption, NonoforgeError, quote } from '../../support/errors.js';
import { chooseName, suggestion } from '../../support/options.js';
import { SUBJECTS } from '../catalogue.js';
import { DEFAULT_STYLE, STYLE_NAMES } from '../styles.js';
import { LEAST_LARGE_SIDE, type Subject, THEMES } from '../subject.js';
import markedDown from '../subjects/marked-down.json' with { type: 'json' };
import outOfReach from '../subjects/out-of-reach.json' with { type: 'json' };
import type { ChoiceOptions, Names } from './options.js';

/** Which subjects may be drawn: those of the style that are named or of a named theme, or all where none is named. */
export interface Choice {
  readonly style: string;
  readonly subject?: readonly string[];
  readonly theme?: readonly string[];
  /** Subjects and themes that are left out all the same. */
  readonly except?: readonly string[];
}

/** Smoothed noise, which has no subjects. */
export const NOISE_STYLE = 'blob';

const BY_ID = new Map(SUBJECTS.map((subject) => [subject.id, subject]));

export function subjectWithId(id: string): Subject | undefined {
  return BY_ID.get(id);
}

export function namesSubjects({ subject, theme }: Choice): boolean {
  return subject !== undefined || theme !== undefined;
}

export function isChosenBy(choice: Choice, { id, style, themes }: Subject): boolean {
  if (choice.style !== DEFAULT_STYLE && choice.style !== style) return false;
  if (choice.except?.some((name) => name === id || themes.some((theme) => theme === name))) return false;
  return (
    !namesSubjects(choice) || Boolean(choice.subject?.includes(id) || themes.some((it) => choice.theme?.includes(it)))
  );
}

type Wish = Choice & { readonly size: Size; readonly tier?: string; readonly colours?: number };

/** Whether a subject is chosen and can be drawn at the size. */
export function fits(wish: Wish, subject: Subject): boolean {
  return subject.leastSide <= Math.min(wish.size.width, wish.size.height) && isChosenBy(wish, subject);
}

/**
 * By size, tier and kind: the subjects that seldom reach it, as `npm run reach` measures, and those that
 * viewers would not print there. Elsewhere the search finds out for itself.
 */
const PASSED_OVER = new Map(
  Object.entries<string>(outOfReach).map(([kind, ids]) => [
    kind,
    new Set(`${ids} ${Object(markedDown)[kind] ?? ''}`.trim().split(' ')),
  ]),
);

export const kindOfPuzzle = (size: Size, tier: string, colours: number): string =>
  `${formatSize(size)} ${tier}${colours > 1 ? ' in colour' : ''}`;

/** Whether it is dealt. One that would look poor or miss the tier must be named, unless the choice holds no better. */
export function suits(wish: Wish, subject: Subject): boolean {
  if (!fits(wish, subject)) return false;
  const { size, tier, colours = 1 } = wish;
  const missing = tier === undefined ? undefined : PASSED_OVER.get(kindOfPuzzle(size, tier, colours));
  const isGood = (each: Subject): boolean =>
    looksGoodAt(each, Math.min(size.width, size.height)) && !missing?.has(each.id);
  return (
    isGood(subject) || wish.subject?.includes(subject.id) || !SUBJECTS.some((each) => fits(wish, each) && isGood(each))
  );
}

export function looksGoodAt({ artwork: { dealtFrom = 0, detailed } }: Subject, side: number): boolean {
  return side >= dealtFrom && (side < LEAST_LARGE_SIDE || detailed !== undefined);
}

/** `prefix` goes before a key in messages: `--`, or a place in a file. */
export function parseChoice({ style = DEFAULT_STYLE, subject, theme, except }: ChoiceOptions, prefix = '--'): Choice {
  const choice = {
    style: chooseName(`${prefix}style`, style, STYLE_NAMES),
    subject: parseNames(`${prefix}subject`, subject, parseSubject),
    theme: parseNames(`${prefix}theme`, theme, (option, name) => chooseName(option, name, THEMES)),
  };
  const chosen = SUBJECTS.filter((each) => isChosenBy(choice, each));
  const outsider = choice.subject?.find((id) => !chosen.some((each) => each.id === id));
  if (outsider !== undefined || (choice.theme !== undefined && chosen.length === 0)) {
    const what = outsider === undefined ? `no subject of ${choice.theme?.join(' or ')} is` : `${outsider} is not`;
    throw new NonoforgeError(`${prefix}style: ${what} of the style ${choice.style}; leave the style out`);
  }
  return leavingOut(choice, except, prefix);
}

/** The choice without these subjects and themes too. It must keep each subject that it names, and at least one. */
export function leavingOut<Given extends Choice>(choice: Given, names: Names | undefined, prefix: string): Given {
  if (names === undefined) return choice;
  const themeOrSubject = (option: string, typed: string): string =>
    THEMES.find((theme) => theme === typed.trim().toLowerCase()) ?? parseSubject(option, typed, THEMES);
  const left = {
    ...choice,
    except: parseNames(`${prefix}except`, [choice.except ?? [], names].flat(), themeOrSubject),
  };
  const kept = SUBJECTS.filter((subject) => isChosenBy(left, subject));
  const lost = choice.subject?.find((id) => !kept.some((subject) => subject.id === id));
  if (lost === undefined && (kept.length > 0 || choice.style === NOISE_STYLE)) return left;
  const list = prefix === '--' ? '--except' : `${prefix}an "except" (here, higher in the schedule or as --except)`;
  const asked = lost ?? `all of ${describeChoice(choice)}`;
  throw new NonoforgeError(`${list} leaves out ${asked}, which is asked for; drop one of the two`);
}

/** The shortest side on which every named subject, or else any of the themes, can be drawn. */
export function leastSideOf(choice: Choice): number {
  if (!namesSubjects(choice)) return 0;
  const chosen = SUBJECTS.filter((subject) => isChosenBy(choice, subject));
  const named = chosen.filter(({ id }) => choice.subject?.includes(id));
  return Math.max(Math.min(...chosen.map(({ leastSide }) => leastSide)), ...named.map(({ leastSide }) => leastSide));
}

export function checkRoom(choice: Choice, size: Size, option = '--size'): void {
  const least = leastSideOf(choice);
  if (least <= Math.min(size.width, size.height)) return;
  const largest = choice.subject?.find((id) => subjectWithId(id)?.leastSide === least);
  const what = largest ?? `the theme ${choice.theme?.join(' or ')}`;
  throw new NonoforgeError(`${option}: ${what} needs at least ${least} cells each way, got ${formatSize(size)}`);
}

/** For messages: "the style plant", "the subject cat, dog". */
export function describeChoice({ style, subject, theme }: Choice): string {
  const named = [subject && `the subject ${subject.join(', ')}`, theme && `the theme ${theme.join(', ')}`];
  return named.filter(Boolean).join(' and ') || `the style ${style}`;
}

/** In order of name and without repeats, so that how a list is typed changes no picture. */
function parseNames(
  option: string,
  given: Names | undefined,
  parse: (option: string, name: string) => string,
): string[] | undefined {
  if (given === undefined) return undefined;
  const names = String(given)
    .split(',')
    .filter((name) => name.trim() !== '');
  if (names.length === 0) throw badOption(option, 'a name, or several with commas between them', given);
  return [...new Set(names.map((name) => parse(option, name)))].sort();
}

function parseSubject(option: string, typed: string, themes: readonly string[] = []): string {
  const wanted = typed.trim().toLowerCase();
  const found =
    BY_ID.get(wanted.replace(/[\s_]+/g, '-')) ?? SUBJECTS.find(({ title }) => title.toLowerCase() === wanted);
  if (found !== undefined) return found.id;
  const advice = `${suggestion(wanted, [...BY_ID.keys(), ...themes])}"nonoforge subjects" lists them`;
  throw new NonoforgeError(
    `${option}: there is no subject ${themes.length > 0 ? 'or theme ' : ''}${quote(typed.trim())}. ${advice}`,
  );
}
