import { Retitler } from '../../art/retitle.js';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import { languageFromRecipe, resolveLanguage } from '../../formats/pack/language-option.js';
import { resolveTiers } from '../../formats/pack/tiers-option.js';
import { openPuzzles } from '../../formats/read-puzzles.js';
import { Wording } from '../../render/wording.js';
import { phrasebookOf } from '../../support/language/phrasebook.js';
import { type Checked, withOptions } from '../../support/option-table.js';
import { dateRangeOf } from './date-range.js';
import type { ExportFormat } from './export-formats.js';
import { ExportSource } from './export-source.js';
import { EXPORT_OPTIONS, type ExportOptions } from './options.js';
import { publish } from './publish.js';
import { settingsOf } from './settings.js';

export interface ExportSummary {
  readonly format: ExportFormat;
  /** The file or the folder. */
  readonly out: string;
  /** How many puzzles were written. Where there are none, nothing was. */
  readonly puzzles: number;
  readonly files: number;
  /** For a book. */
  readonly pages?: number;
  /** How many puzzles are dated after `until`, which for a page is today by default. */
  readonly heldBack: number;
  /** How many are dated before `from`, where that is given. */
  readonly earlier?: number;
  /** A message for each flawed puzzle that was kept from players. */
  readonly leftOut: readonly string[];
  readonly warnings: readonly string[];
}

/**
 * Writes a file's puzzles as a playable page, a book, pictures or another program's format.
 * Each is proven again from its clues first, and no export holds the pack's seed.
 */
export function exportPuzzles(options: ExportOptions): Promise<ExportSummary> {
  return withOptions(EXPORT_OPTIONS, options, runExport);
}

async function runExport(options: Checked<typeof EXPORT_OPTIONS>): Promise<ExportSummary> {
  const settings = settingsOf(options);
  const { format } = settings;
  const threads = { jobs: options.jobs, signal: options.signal };
  const given = options.tiers === undefined ? undefined : await resolveTiers(options);
  const asked = await resolveLanguage(options);
  const file = await openPuzzles(options.input, options);
  const recipe = file.pack?.header.recipe;
  const dates = dateRangeOf(options, format, Object(recipe?.settings).timeZone);
  const tiers = given ?? tiersFromRecipe(recipe, file.name);
  const language = asked ?? (await languageFromRecipe(recipe, file.name, options));
  const source = new ExportSource(
    file,
    { ...dates, tiers, regrade: given !== undefined },
    threads,
    language && new Retitler(language),
  );
  const written = await publish({ source, settings, options, wording: new Wording(phrasebookOf(language)) });
  const { chosen, heldBack, earlier, leftOut, warnings } = source.tally;
  if (chosen === 0 && heldBack > 0 && options.until === undefined) {
    warnings.push(
      `${file.name}: a page stops at today, ${dates.until}, and has no day to show yet. ` +
        'Give --until DATE or --until all to include later days',
    );
  }
  const counts = { puzzles: chosen, heldBack, ...(dates.from !== undefined && { earlier }) };
  return { format, ...written, ...counts, leftOut, warnings: warnings.concat(written.warnings ?? []) };
}
