import { existsSync } from 'node:fs';
import type { Tiers } from '../../core/difficulty/tiers.js';
import type { Rejection } from '../../core/puzzle/puzzle.js';
import { Tally } from '../../formats/pack/summary.js';
import { resolveTiers, tiersForRecipe } from '../../formats/pack/tiers-option.js';
import { type Asked, ENTRY_OPTIONS } from '../../image/controls.js';
import { findImages } from '../../image/decode/image-files.js';
import { type ConvertPlan, planWith } from '../../image/search/plan.js';
import { ContactSheet } from '../../render/report/contact-sheet.js';
import { puzzlesOf } from '../../render/report/entries.js';
import { shardRange } from '../../support/jobs/shard.js';
import { type Checked, flagName, recorded } from '../../support/option-table.js';
import { writePack } from '../shared/write-pack.js';
import { convertImages } from './convert-images.js';
import { rejectionIn } from './convert-task.js';
import { labelled } from './labels.js';
import { CONVERT_OPTIONS, type ConvertSummary, settingsBeside } from './options.js';
import { ImageFixes, readSettings } from './settings.js';

type Options = Checked<typeof CONVERT_OPTIONS>;

export function planOf(options: Asked & Pick<Options, 'reveal' | 'report'>, tiers: Tiers): ConvertPlan {
  const asked = Object.fromEntries(Object.entries(options).filter(([key]) => key in ENTRY_OPTIONS)) as Asked;
  const run = { asked, tiers, reveal: options.reveal, forReport: options.report !== undefined };
  return planWith(run, asked, (key) => `--${flagName(key)}`);
}

export async function runConvert(given: Options): Promise<ConvertSummary> {
  // Converting again must not lose what was mended by hand.
  const beside = settingsBeside(given.out);
  const options = { ...given, settings: given.settings ?? (existsSync(beside) ? beside : undefined) };
  const tiers = await resolveTiers(options);
  const plan = planOf(options, tiers);
  const settings = await readSettings(options.settings ?? {}, plan);
  const images = labelled(await findImages(options.inputs));
  const fixes = new ImageFixes(settings, images, plan, options.settings);
  for (const warning of fixes.warnings) options.onWarning(warning);
  const { first, end } = shardRange(images.length, options.shard);
  const reads = [...images.map(({ path }) => path), options.settings, options.tiers];
  const recipe = recorded(CONVERT_OPTIONS, {
    ...options,
    tier: plan.wantedTiers.join() || undefined,
    tiers: tiersForRecipe(tiers),
    settings: Object.keys(fixes.used).length > 0 ? fixes.used : undefined,
  });

  const tally = new Tally(tiers);
  const sheet = new ContactSheet('Converted images', tiers);
  const rejected: Rejection[] = [];
  let [doubtful, skipped] = [0, 0];
  await writePack({ ...options, reads }, { command: 'convert', ...recipe }, sheet, async (writer) => {
    for await (const result of convertImages(images.slice(first, end), fixes, options)) {
      if ('skipped' in result) {
        skipped++;
        if (plan.forReport) sheet.skip(result);
      } else if ('reason' in result) {
        rejected.push(rejectionIn(result));
        tally.reject(result.reason);
        if (plan.forReport) sheet.reject(result);
      } else {
        for (const puzzle of puzzlesOf(result)) {
          writer.add(puzzle);
          tally.keep(puzzle.difficulty.tier, puzzle.source.changedCells);
          if (puzzle.source.doubtful) doubtful++;
        }
        if (plan.forReport) sheet.keep(result);
      }
    }
    return rejected;
  });
  const found = images.length;
  const read = typeof options.settings === 'string' && { settingsFile: options.settings };
  return { ...tally.summary(options.out), found, doubtful, skipped, rejected, ...read, unusedSettings: fixes.unused };
}
