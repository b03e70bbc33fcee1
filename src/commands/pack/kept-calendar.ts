import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Recipe } from '../../formats/pack/format.js';
import { tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { identityOf } from '../../support/files/output-guard.js';
import { movedSettings } from '../shared/calendar-settings.js';
import { isDayFile } from '../shared/tier-rule.js';
import type { PackInput } from './open-inputs.js';
import type { PackOptions } from './options.js';

export interface KeptCalendar {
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
export function keptCalendar(
  inputs: readonly PackInput[],
  { out, tier, sort }: PackOptions & { readonly out: string },
): KeptCalendar | undefined {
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
