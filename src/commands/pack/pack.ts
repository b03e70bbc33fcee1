import { parseTierList } from '../../core/difficulty/tier-mix.js';
import { DEFAULT_TIERS, type Tiers } from '../../core/difficulty/tiers.js';
import { formatChangeBudget, parseChangeBudget } from '../../core/forge/change-budget.js';
import type { Rejection } from '../../core/puzzle/puzzle.js';
import { timeoutSeconds } from '../../core/solver/verdict.js';
import type { Recipe } from '../../formats/pack/format.js';
import type { PackSummary } from '../../formats/pack/summary.js';
import { resolveTiers, tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { PackWriter } from '../../formats/pack/writer.js';
import { NonoforgeError } from '../../support/errors.js';
import { whileLocked } from '../../support/files/lock.js';
import { distinct } from '../../support/group-by.js';
import { withOptions } from '../../support/option-table.js';
import { proveFiles } from '../shared/prove-files.js';
import { tierRuleFor } from '../shared/tier-rule.js';
import { prove, type Rules } from './admit-task.js';
import { Gathering } from './gathering.js';
import { calendarRecipe, keptCalendar, tiersOfInputs } from './inherited.js';
import { joinShards, openInputs, originsOf, type PackInput } from './open-inputs.js';
import type { PackOptions } from './options.js';
import { type Options, PACK_OPTIONS } from './options.js';
import { parseSortKeys } from './sort-keys.js';

export interface GatheredSummary extends PackSummary {
  /** As the pack lists them. */
  readonly rejected: readonly Rejection[];
  /** Sound puzzles that `tier` left out. */
  readonly filtered: number;
  /** One sentence for each run that lacks shards. */
  readonly missingShards: readonly string[];
  /** One sentence for each shard that was given more than once. */
  readonly doubledShards: readonly string[];
}

const MOST_CAUSES = 10;

/** Gathers puzzle files into one pack: proves each puzzle again, drops repeats, assigns tiers, filters and sorts. */
export function pack(options: PackOptions): Promise<GatheredSummary> {
  return withOptions(PACK_OPTIONS, options, (checked) => whileLocked(checked.out, checked, gather));
}

async function gather(options: Options): Promise<GatheredSummary> {
  const { out, tiers } = options;
  const given = tiers === undefined ? undefined : tiers === 'none' ? DEFAULT_TIERS : await resolveTiers(options);
  const { opened, unusable, irreplaceable } = await openInputs(options);
  const { inputs, ...shards } = joinShards(opened);
  const calendar = keptCalendar(inputs, options);
  const rules = {
    ...parseRules(options, given ?? tiersOfInputs(inputs, calendar?.input)),
    calendar: calendar && tierRuleFor(given, calendar.recipe),
  };
  const recipe = calendar ? calendarRecipe(calendar, out, given) : recipeOf(inputs, rules, options);
  const writer = await PackWriter.create(out, recipe, {
    ...options,
    reads: [...irreplaceable, options.tiers],
    calendar: calendar?.inPlace ? 'changed' : undefined,
  });
  const gathering = new Gathering(rules, writer);
  try {
    for (const rejection of unusable) gathering.reject(rejection);
    const open = async ({ file, recordedName }: PackInput) => ({ file, rules: { ...rules, file: recordedName } });
    let losesDays = false;
    for await (const { input, results } of proveFiles(prove, inputs, open, options)) {
      for (const outcome of results) {
        if (!gathering.add(outcome, inputs[input]) && input === calendar?.input) losesDays = true;
      }
    }
    if (losesDays && calendar?.inPlace && !options.force) {
      const causes = gathering.rejected().slice(0, MOST_CAUSES);
      const refusal = `${calendar.path}: the calendar would lose days, so it is left as it is; give --force to drop them`;
      throw new NonoforgeError([...causes.map(({ file, message }) => `${file}: ${message}`), refusal].join('\n'));
    }
    await gathering.finish(options.reverse === true, options.signal);
    const headers = inputs.flatMap(({ file }) => file.pack?.header ?? []);
    // A shard's own rejections belong to the joined run, once even if it is doubled, but not to a new collection.
    const carried = headers.flatMap(({ recipe, rejected = [] }) => (recipe?.shard === undefined ? [] : [rejected]));
    for (const rejection of distinct(carried).flat()) gathering.reject(rejection);
    const earlier = (calendar && inputs[calendar.input].file.pack?.header.rejected) ?? [];
    writer.finish([...earlier, ...gathering.rejected()], Object.fromEntries(headers.reverse().flatMap(Object.entries)));
  } finally {
    gathering.close();
    writer.discard();
  }
  const { tally, filtered } = gathering;
  return { ...tally.summary(out), rejected: gathering.rejected(), filtered, ...shards };
}

function recipeOf(inputs: readonly PackInput[], rules: Rules, { reverse }: PackOptions): Recipe {
  return {
    command: 'pack',
    inputs: inputs.map(({ recordedName }) => recordedName),
    origins: originsOf(inputs),
    tier: rules.keepTiers?.join(),
    tiers: tiersForRecipe(rules.tiers),
    sort: rules.sortKeys.join() || undefined,
    reverse: reverse || undefined,
    repair: rules.repair && true,
    maxChanges: rules.repair && formatChangeBudget(rules.repair),
  };
}

function parseRules({ tier, sort, reverse, repair, maxChanges, timeout }: PackOptions, tiers: Tiers): Rules {
  if (reverse && sort === undefined) throw new NonoforgeError('--reverse: it needs --sort');
  if (maxChanges !== undefined && !repair) throw new NonoforgeError('--max-changes: it needs --repair');
  return {
    tiers,
    keepTiers: parseTierList(tier, tiers),
    sortKeys: sort === undefined ? [] : parseSortKeys(sort),
    repair: repair ? parseChangeBudget(maxChanges) : undefined,
    timeout: timeoutSeconds({ timeout }),
  };
}
