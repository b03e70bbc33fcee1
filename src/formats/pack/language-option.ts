import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Retitler } from '../../art/retitle.js';
import { badOption, quote } from '../../support/errors.js';
import { onDisk } from '../../support/files/paths.js';
import { builtInCatalogue, builtInTag, ENGLISH_TAG, LANGUAGES } from '../../support/language/built-in.js';
import type { Catalogue } from '../../support/language/catalogue.js';
import { LIMITS } from '../../support/limits.js';
import type { WarningOption } from '../../support/option-table.js';
import type { Recipe } from './format.js';

type LanguageOption = { readonly language?: string | Catalogue };

/** What has been checked, and warned of, already. */
const LOADED = new WeakSet<Catalogue>();

/** The catalogue for a built-in tag, the path of a catalogue file, or such a file's content. `hint` and `stepsOf` take it. */
export async function loadLanguage(language: string | Catalogue, options: WarningOption = {}): Promise<Catalogue> {
  if (typeof language !== 'string' && LOADED.has(language)) return language;
  const tag = builtInTag(language);
  const catalogue = await (tag === undefined ? ownCatalogue(language, options) : builtInCatalogue(tag));
  LOADED.add(catalogue);
  return catalogue;
}

/** Undefined where no language is given, and then no catalogue is read. */
export async function resolveRetitler(options: LanguageOption & WarningOption): Promise<Retitler | undefined> {
  if (options.language === undefined) return undefined;
  return new (await import('../../art/retitle.js')).Retitler(await loadLanguage(options.language, options));
}

async function ownCatalogue(language: string | Catalogue, { onWarning }: WarningOption): Promise<Catalogue> {
  const isPath = typeof language === 'string';
  if (isPath && !/[./\\]/.test(language) && (language === '' || !existsSync(onDisk(language)))) {
    throw badOption('--language', `one of ${LANGUAGES.join(', ')}, or the path of a catalogue file`, language);
  }
  const { readJsonFile } = await import('../../support/files/json-file.js');
  const { parseCatalogue } = await import('../../support/language/own-catalogue.js');
  const { SUBJECTS } = await import('../../art/catalogue.js');
  return parseCatalogue(isPath ? await readJsonFile(language, LIMITS.jsonValuesInSmallFile) : language, {
    name: isPath ? language : 'language',
    subjectIds: SUBJECTS.map(({ id }) => id),
    warn: (message) => onWarning?.(message),
  });
}

/** The language as a recipe records it: a built-in one's tag, or the name of the user's own. Nothing for English. */
export function languageForRecipe({ language }: LanguageOption): string | undefined {
  if (language === undefined) return undefined;
  if (typeof language !== 'string') return `${language.locale} (own catalogue)`;
  const tag = builtInTag(language);
  return tag === ENGLISH_TAG ? undefined : (tag ?? basename(language));
}

/** The language that a pack was made in, or that all the parts of a gathered one were. The user's own is not in it. */
export async function languageFromRecipe(
  recipe: Recipe | undefined,
  pack: string,
  { onWarning }: WarningOption,
): Promise<Catalogue | undefined> {
  const origins: readonly (Recipe | undefined)[] = Array.isArray(recipe?.origins) ? recipe.origins : [recipe];
  const [recorded, ...others] = new Set(origins.map((origin) => origin?.language));
  if (recorded === undefined || others.length > 0) return undefined;
  const tag = builtInTag(recorded);
  if (tag !== undefined) return loadLanguage(tag);
  onWarning?.(
    `${pack}: it was made with --language ${quote(recorded)}; give that again, or only its titles are translated`,
  );
  return undefined;
}

/** The file that the option names, if it names one, so that no output replaces it. */
export function languageFile({ language }: LanguageOption): string | undefined {
  return typeof language === 'string' && builtInTag(language) === undefined ? language : undefined;
}
