import { DEFAULT_TIERS, type Tiers } from '../../core/difficulty/tiers.js';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import { toTiersFile } from '../../core/difficulty/tiers-format.js';
import { NonoforgeError } from '../../support/errors.js';
import { groupBy } from '../../support/group-by.js';
import { isDayFile, runsIn } from '../shared/tier-rule.js';
import type { PackInput } from './open-inputs.js';

const ADVICE = 'give --tiers FILE, or --tiers none for the default tiers';

/**
 * The tiers that the inputs were made under. A file that does not say, such as another program's, goes with the rest.
 * A calendar may have been made under several, which only the one that stays a calendar, at `kept`, can go on holding.
 */
export function tiersOfInputs(inputs: readonly PackInput[], kept: number | undefined): Tiers {
  const made = inputs.flatMap(({ recipe, file: { name } }, place) => {
    if (recipe === undefined || isDayFile(recipe)) return [];
    try {
      return (place === kept ? [recipe] : runsIn(recipe)).map((run) => ({ name, tiers: tiersFromRecipe(run, name) }));
    } catch (error) {
      throw error instanceof NonoforgeError ? new NonoforgeError(`${error.message}; ${ADVICE}`) : error;
    }
  });
  const kinds = groupBy(made, ({ tiers }) => JSON.stringify(toTiersFile(tiers)));
  const [first, odd] = [...kinds.values()].map(([earliest]) => earliest);
  if (odd === undefined) return first?.tiers ?? DEFAULT_TIERS;
  const names = odd.name === first.name ? `${odd.name}: its days` : `${first.name} and ${odd.name}`;
  throw new NonoforgeError(`${names} were made under different tiers; ${ADVICE}`);
}
