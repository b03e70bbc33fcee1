import { DEFAULT_TIERS, type Tiers } from '../../core/difficulty/tiers.js';
import { type TiersFile, toTiersFile } from '../../core/difficulty/tiers-format.js';
import { badOption } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';

/** Takes the path of a tiers file, such a file's content, or a list like `DEFAULT_TIERS`. */
export async function resolveTiers({ tiers }: { readonly tiers?: string | TiersFile | Tiers }): Promise<Tiers> {
  if (tiers === undefined) return DEFAULT_TIERS;
  const { parseTiers, tiersGiven } = await import('../../core/difficulty/tiers-file.js');
  if (typeof tiers !== 'string') return tiersGiven({ tiers });
  if (tiers.trim() === '') throw badOption('--tiers', 'the path of a tiers file', tiers);
  const { readJsonFile } = await import('../../support/files/json-file.js');
  return parseTiers(await readJsonFile(tiers, LIMITS.jsonValuesInSmallFile), tiers);
}

/** The tiers as a recipe records them: whole, since a path would not make the pack again. Nothing for the defaults. */
export function tiersForRecipe(tiers: Tiers): TiersFile | undefined {
  return tiers === DEFAULT_TIERS ? undefined : toTiersFile(tiers);
}
