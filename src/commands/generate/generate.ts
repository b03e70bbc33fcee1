import { formatChangeBudget } from '../../core/forge/change-budget.js';
import { formatSize } from '../../core/puzzle/size.js';
import type { Recipe } from '../../formats/pack/format.js';
import { languageFile, languageForRecipe, resolveRetitler } from '../../formats/pack/language-option.js';
import { type PackSummary, Tally } from '../../formats/pack/summary.js';
import { resolveTiers, tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { ContactSheet } from '../../render/report/contact-sheet.js';
import { formatShard } from '../../support/jobs/shard.js';
import { type Checked, recorded, withOptions } from '../../support/option-table.js';
import { writePack } from '../shared/write-pack.js';
import { drawCampaign } from './campaign.js';
import { drawRun, planSeedRun, type SeedPlan } from './draw-run.js';
import { GENERATE_OPTIONS, type GenerateOptions } from './options.js';

export interface GenerateSummary extends PackSummary {
  /** How many puzzles this call, or this shard, should have made. */
  readonly asked: number;
  readonly seed: string;
  /** Why fewer were kept than asked for. Empty where none is missing. */
  readonly shortfalls: readonly string[];
}

/** Draws puzzles from a seed and writes them as a pack. */
export function generate(options: GenerateOptions = {}): Promise<GenerateSummary> {
  return withOptions(GENERATE_OPTIONS, options, runGenerate);
}

async function runGenerate(options: Checked<typeof GENERATE_OPTIONS>): Promise<GenerateSummary> {
  const tiers = await resolveTiers(options);
  const plan = planSeedRun(options, tiers);
  const retitler = await resolveRetitler(options);
  const recipe = recipeOf(plan, options);
  const tally = new Tally(tiers);
  const sheet = new ContactSheet(`${recipe.subject ?? recipe.theme ?? recipe.style}, ${recipe.size}`, tiers);
  const draw = plan.sides.length > 0 ? drawCampaign : drawRun;
  let shortfalls: string[] = [];
  await writePack({ ...options, reads: [options.tiers, languageFile(options)] }, recipe, sheet, async (writer) => {
    shortfalls = await draw(plan, options, ({ json: drawn, tier, changedCells, original }) => {
      const json = retitler ? JSON.stringify(retitler.retitled(JSON.parse(drawn))) : drawn;
      writer.addJson(json);
      tally.keep(tier, changedCells);
      if (original !== undefined) sheet.keep({ puzzle: JSON.parse(json), original });
    });
    return [];
  });
  return { ...tally.summary(options.out), asked: plan.end - plan.first, seed: plan.run.seed, shortfalls };
}

function recipeOf({ run: { order, seed }, sides, mix, shard }: SeedPlan, options: GenerateOptions): Recipe {
  const settled = {
    ...order,
    size: sides.length > 0 ? `${sides[0]}..${sides.at(-1)}` : formatSize(order.size),
    tier: mix.map(({ name, share }) => (mix.length > 1 ? `${name}:${share}` : name)).join() || undefined,
    tiers: tiersForRecipe(order.tiers),
    maxChanges: order.maxChanges && formatChangeBudget(order.maxChanges),
    language: languageForRecipe(options),
    shard: shard && formatShard(shard),
  };
  return { command: 'generate', ...recorded(GENERATE_OPTIONS, { ...options, ...settled, seed }) };
}
