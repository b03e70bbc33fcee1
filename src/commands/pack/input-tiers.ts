import { DEFAULT_TIERS, type Tiers } from '../../core/difficulty/tiers.js';
import { toTiersFile } from '../../core/difficulty/tiers-file.js';
import { tiersFromRecipe } from '../../formats/pack/tiers-option.js';
import { NonoforgeError } from '../../support/errors.js';
import { isDayFile, runsIn } from '../shared/tier-rule.js';
import type { PackInput } from './open-inputs.js';

const ADVICE = 'give --tiers FILE, or --tiers none for the default tiers';

/**
 * The tiers that the inputs were made under. A file that does not say, such as another program's, goes with the rest.
 * A calendar may have been made under several, which only the one that stays a calendar, at `kept`, can go on holding.
 */
export function tiersOfInputs(inputs: readonly PackInput[], kept: number | undefined): Tiers {
  const [first, ...others] = inputs.flatMap((input, place) => {
    if (input.recipe === undefined || isDayFile(input.recipe)) return [];
    return place === kept ? input : runsIn(input.recipe).map((recipe) => ({ ...input, recipe }));
  });
  if (first === undefined) return DEFAULT_TIERS;
  const tiers = tiersOf(first);
  const text = JSON.stringify(toTiersFile(tiers));
  const odd = others.find((input) => JSON.stringify(toTiersFile(tiersOf(input))) !== text);
  if (odd === undefined) return tiers;
  const names = odd.file === first.file ? `${odd.file.name}: its days` : `${first.file.name} and ${odd.file.name}`;
  throw new NonoforgeError(`${names} were made under different tiers; ${ADVICE}`);
}

function tiersOf({ recipe, file }: PackInput): Tiers {
  try {
    return tiersFromRecipe(recipe, file.name);
  } catch (error) {
    throw error instanceof NonoforgeError ? new NonoforgeError(`${error.message}; ${ADVICE}`) : error;
  }
}
