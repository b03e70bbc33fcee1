import { formatChangeBudget } from '../../core/forge/change-budget.js';
import { formatSize } from '../../core/puzzle/size.js';
import type { Recipe } from '../../formats/pack/format.js';
import { tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { formatLayout } from '../../image/controls.js';
import { formatCrop } from '../../image/crop.js';
import type { ConvertSettings } from '../../image/search/options.js';
import type { ConvertPlan } from '../../image/search/plan.js';
import { formatShard, type Shard } from '../../support/jobs/shard.js';

export function convertRecipe(plan: ConvertPlan, settings: ConvertSettings, shard: Shard | undefined): Recipe {
  const { autoSize, sheet, mosaic, colours, cutout, pixelSize, method, threshold, invert, crop } = plan.controls;
  return {
    command: 'convert',
    size: autoSize ? 'auto' : formatSize(plan.asked.size),
    pad: plan.asked.pad || undefined,
    sheet: sheet && formatLayout(sheet),
    mosaic: mosaic && formatLayout(mosaic),
    colours: colours > 1 ? colours : undefined,
    cutout: cutout === 'auto' ? undefined : cutout,
    pixelSize,
    method,
    threshold,
    invert: invert || undefined,
    crop: crop === 'auto' ? undefined : formatCrop(crop),
    minFidelity: plan.minFidelity,
    maxChanges: formatChangeBudget(plan.budget),
    tier: plan.wantedTiers.join() || undefined,
    tiers: tiersForRecipe(plan.tiers),
    reveal: plan.reveal && undefined,
    ...plan.credits,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
    shard: shard && formatShard(shard),
  };
}
