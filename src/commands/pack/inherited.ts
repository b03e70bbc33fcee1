import type { Tiers } from '../../core/difficulty/tiers.js';
import { DEFAULT_TIERS } from '../../core/difficulty/tiers.js';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import { toTiersFile } from '../../core/difficulty/tiers-format.js';
import type { Recipe } from '../../formats/pack/format.js';
import { tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { identityOf } from '../../support/files/output-guard.js';
import { groupBy } from '../../support/group-by.js';
import { movedSettings } from '../shared/calendar-settings.js';
import { isDayFile, runsIn } from '../shared/tier-rule.js';
import type { PackInput } from './open-inputs.js';
import type { Options } from './options.js';

interface KeptCalendar {
  /** Its place among the inputs. */
  readonly input: number;
  readonly path: string;
  readonly recipe: Recipe;
  readonly inPlace: boolean;
}

/**
 * The input that the result is still the calendar of: one that is gathered in place, or that is copied alone and whole.
 * To pick from a calendar, or to sort or join it into another file, makes an ordinary pack.
 */
export function keptCalendar(inputs: readonly PackInput[], { out, tier, sort }: Options): KeptCalendar | undefined {
  const calendars = inputs.flatMap(({ path, recipe }, input) =>
    recipe?.command === 'daily' && !isDayFile(recipe)
      ? { input, path, recipe, inPlace: identityOf(path) === identityOf(out) }
      : [],
  );
  const isCopy = inputs.length === 1 && tier === undefined && sort === undefined;
  return calendars.find(({ inPlace }) => inPlace || isCopy);
}

/** A calendar's recipe at `out`, from where its remembered paths must lead. Tiers that are given replace its own. */
export function calendarRecipe({ recipe, path }: KeptCalendar, out: string, given: Tiers | undefined): Recipe {
  const tiers = given && { tiers: tiersForRecipe(given) };
  if (recipe.settings === undefined) return { ...recipe, ...tiers };
  return { ...recipe, ...tiers, settings: { ...movedSettings(recipe.settings, path, out), ...tiers } };
}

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
      throw new NonoforgeError(`${refusalIn(error)}; ${ADVICE}`);
    }
  });
  const kinds = groupBy(made, ({ tiers }) => JSON.stringify(toTiersFile(tiers)));
  const [first, odd] = [...kinds.values()].map(([earliest]) => earliest);
  if (odd === undefined) return first?.tiers ?? DEFAULT_TIERS;
  const names = odd.name === first.name ? `${odd.name}: its days` : `${first.name} and ${odd.name}`;
  throw new NonoforgeError(`${names} were made under different tiers; ${ADVICE}`);
}
