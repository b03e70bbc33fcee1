import type { IntlMessageFormat } from 'intl-messageformat';
import * as z from 'zod';
import { attempt, badOption, messageOf, NonoforgeError, quote } from '../errors.js';
import { suggestion } from '../options.js';
import { validate } from '../validate.js';
import { counted, some } from '../words.js';
import { builtInCatalogue, builtInTag, LANGUAGES } from './built-in.js';
import { type Catalogue, ENGLISH, SECTIONS, type Section, type Texts } from './catalogue.js';
import { compile, textAt } from './phrasebook.js';

const PARTS = [...SECTIONS, 'tiers', 'groups', 'subjects'] as const;
const LONGEST_MESSAGE = 2000;

const texts = z.record(z.string(), z.string().max(LONGEST_MESSAGE)).optional();
const schema = z.strictObject({
  locale: z.string(),
  extends: z.string().optional(),
  ...Object.fromEntries(PARTS.map((part) => [part, texts])),
}) as z.ZodType<Catalogue>;

/** Where a catalogue comes from, and what it is held against. */
export interface Origin {
  readonly name: string;
  readonly subjectIds: readonly string[];
  readonly warn: (message: string) => void;
}

/** Checks a catalogue that a user wrote. It refuses what would fail before a player, and warns of what would be lacking. */
export async function parseCatalogue(content: unknown, origin: Origin): Promise<Catalogue> {
  const { name, subjectIds, warn } = origin;
  const given = validate(schema, content, name, ['locale', 'extends', ...PARTS]);
  const locale = localeOf(given.locale, origin);
  const base = await baseOf(given, name);
  const missing: string[] = [];
  const parts = PARTS.map((part) => {
    const known = part === 'subjects' ? subjectIds : Object.keys(ENGLISH[part] ?? {});
    const section = SECTIONS.find((each) => each === part);
    // A translator's tools leave a blank for what is still to do.
    const own = Object.entries(given[part] ?? {}).filter(([, text]) => text.trim() !== '');
    for (const [key, text] of own) {
      const place = `${name}: ${part}.${key}`;
      if (/\p{Cc}/u.test(text)) throw badOption(place, 'one line of plain text', text);
      if (!known.includes(key) && part !== 'tiers')
        warn(`${place}: there is no such key, so it is ignored. ${suggestion(key, known)}`.trim());
      else if (section !== undefined) checkMessage(section, key, text, locale, origin);
    }
    const kept = own.filter(([key]) => part === 'tiers' || known.includes(key));
    const merged: Texts = { ...base?.[part], ...Object.fromEntries(kept) };
    missing.push(...known.filter((key) => textAt(merged, key) === undefined).map((key) => `${part}.${key}`));
    return [part, merged];
  });
  if (missing.length > 0 && !locale.startsWith('en-') && locale !== 'en') {
    warn(`${name}: English stands in for ${counted(missing.length, 'missing key')}: ${some(missing)}`);
  }
  return { locale, ...Object.fromEntries(parts) };
}

function localeOf(typed: string, { name, warn }: Origin): string {
  const [locale] = attempt(() => Intl.getCanonicalLocales(typed.trim().replaceAll('_', '-'))) ?? [];
  if (locale === undefined) throw badOption(`${name}: locale`, 'a language tag such as "pl" or "pt-BR"', typed);
  if (Intl.PluralRules.supportedLocalesOf(locale).length === 0) {
    warn(`${name}: locale: ${quote(typed)} is not a known language, so dates and plurals are English`);
  }
  return locale;
}

async function baseOf({ extends: typed }: Catalogue, name: string): Promise<Catalogue | undefined> {
  if (typed === undefined) return undefined;
  const tag = builtInTag(typed);
  if (tag !== undefined) return builtInCatalogue(tag);
  throw new NonoforgeError(`${name}: extends: expected one of ${LANGUAGES.join(', ')}, got ${quote(typed)}`);
}

function checkMessage(section: Section, key: string, text: string, locale: string, { name, warn }: Origin): void {
  const place = `${name}: ${section}.${key}`;
  const english = placeholdersOf(compile(ENGLISH[section]?.[key] ?? '', [ENGLISH.locale]));
  // A translated colour may agree with its noun, though English has no need of that.
  const allowed = [...english.taken, ...(section === 'colours' ? ['form'] : [])];
  const { taken, printed } = tryOut(text, locale, place);
  const unknown = [...taken].find((argument) => !allowed.includes(argument));
  if (unknown !== undefined) {
    const offer = allowed.length === 0 ? 'this message takes none' : `it takes ${braced(allowed)}`;
    throw new NonoforgeError(`${place}: there is no placeholder {${unknown}}; ${offer}`);
  }
  // A translation may leave out the fault, since the solver describes that in English.
  const lost = [...english.printed].filter((argument) => !printed.has(argument) && argument !== 'fault');
  if (lost.length > 0) warn(`${place}: it leaves out ${braced(lost)}`);
}

function tryOut(text: string, locale: string, place: string) {
  try {
    const message = compile(text, [locale, ENGLISH.locale]);
    const placeholders = placeholdersOf(message);
    message.format(Object.fromEntries([...placeholders.taken].map((argument) => [argument, 1])));
    return placeholders;
  } catch (error) {
    // The parser's causes are codes, such as MISSING_OTHER_CLAUSE.
    const cause = messageOf(error).replace(/^[A-Z_]+$/, (code) => code.toLowerCase().replaceAll('_', ' '));
    throw new NonoforgeError(`${place}: not a usable ICU message: ${cause}`);
  }
}

function braced(names: readonly string[]): string {
  return names.map((name) => `{${name}}`).join(', ');
}

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's numbers for its kinds of element. */
const [LITERAL, DATE, TIME, POUND] = [0, 3, 4, 7];

/** The arguments that a message takes, and those among them whose value it prints. */
function placeholdersOf(message: IntlMessageFormat): Record<'taken' | 'printed', ReadonlySet<string>> {
  const [taken, printed] = [new Set<string>(), new Set<string>()];
  const visit = (elements: Elements, counter = ''): void => {
    for (const element of elements) {
      if (element.type === POUND) printed.add(counter);
      if (element.type === LITERAL || !('value' in element)) continue;
      if (element.type === DATE || element.type === TIME) {
        throw new Error(`{${element.value}} comes as text, so it takes no date or time format`);
      }
      taken.add(element.value);
      if (!('options' in element)) printed.add(element.value);
      else {
        const within = 'pluralType' in element ? element.value : counter;
        for (const { value } of Object.values(element.options)) visit(value, within);
      }
    }
  };
  visit(message.getAst());
  return { taken, printed };
}
