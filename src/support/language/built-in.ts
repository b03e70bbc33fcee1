import type { Catalogue } from './catalogue.js';

/** Each is read only when it is asked for. */
const CATALOGUES: Readonly<Record<string, () => Promise<{ default: Catalogue }>>> = {
  en: () => import('./catalogues/en.json', { with: { type: 'json' } }),
  cs: () => import('./catalogues/cs.json', { with: { type: 'json' } }),
  de: () => import('./catalogues/de.json', { with: { type: 'json' } }),
  es: () => import('./catalogues/es.json', { with: { type: 'json' } }),
  fr: () => import('./catalogues/fr.json', { with: { type: 'json' } }),
};

export const LANGUAGES = Object.keys(CATALOGUES);
/** The language where none is given. */
export const ENGLISH_TAG = 'en';

/** As people and systems write them: `de`, `DE`, `de-AT`, `es-419`, `de_DE.UTF-8`. */
const LOOSE_TAG = /^\s*([a-z]{2})(?:[-_]latn)?(?:[-_]([a-z]{2}|\d{3}))?(?:\.utf-?8)?\s*$/i;

/** The tag in its standard form, where it names a built-in language. */
export function builtInTag(typed: unknown): string | undefined {
  const [, language = '', region] = (typeof typed === 'string' && LOOSE_TAG.exec(typed)) || [];
  if (!LANGUAGES.includes(language.toLowerCase())) return undefined;
  return language.toLowerCase() + (region === undefined ? '' : `-${region.toUpperCase()}`);
}

/** Takes what `builtInTag` gave. A region changes only how dates and numbers are written. */
export async function builtInCatalogue(tag: string): Promise<Catalogue> {
  const [language, region] = tag.split('-');
  const catalogue = (await CATALOGUES[language]()).default;
  return region === undefined ? catalogue : { ...catalogue, locale: tag };
}
