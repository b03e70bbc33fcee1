import { Retitler } from '../../art/retitle.js';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import { languageFromRecipe, loadLanguage } from '../../formats/pack/language-option.js';
import { resolveTiers } from '../../formats/pack/tiers-option.js';
import { puzzleName } from '../../formats/pack/validate-pack.js';
import { openPuzzles } from '../../formats/read-puzzles.js';
import { WRITTEN_FORMATS, type WrittenRow } from '../../formats/table.js';
import { TextFileWriter } from '../../formats/text-file-writer.js';
import { Wording } from '../../render/wording.js';
import type { AtomicFile } from '../../support/files/atomic-file.js';
import { phrasebookOf } from '../../support/language/phrasebook.js';
import { type Checked, withOptions } from '../../support/option-table.js';
import { bearsOwnMark } from '../../support/own-mark.js';
import { type ExportJob, type FolderFile, namesFolder, outOf, writeFolder, writeOneFile } from './destination.js';
import { exportBook, exportPage } from './edition-export.js';
import { ExportSource } from './export-source.js';
import type { ExportFormat } from './options.js';
import { EXPORT_OPTIONS, type ExportOptions, type Written } from './options.js';
import { exportPictures } from './picture-export.js';
import { dateRangeOf, settingsOf } from './settings.js';

export interface ExportSummary extends Written {
  readonly format: ExportFormat;
  /** How many puzzles were written. Where there are none, nothing was. */
  readonly puzzles: number;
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
  const asked = options.language === undefined ? undefined : await loadLanguage(options.language, options);
  const file = await openPuzzles(options.input, options);
  const recipe = file.pack?.header.recipe;
  const dates = dateRangeOf(options, format, Object(recipe?.settings).timeZone);
  const tiers = given ?? tiersFromRecipe(recipe, file.name);
  const language = asked ?? (await languageFromRecipe(recipe, file.name, options));
  const rules = { ...dates, tiers, regrade: given !== undefined };
  const source = new ExportSource(file, rules, threads, language && new Retitler(language));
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

function publish(job: ExportJob): Promise<Written> {
  const { format } = job.settings;
  if (format === 'svg' || format === 'png') return exportPictures(job, format);
  const outside = WRITTEN_FORMATS.find(({ name }) => name === format);
  if (outside) return exportText(job, outside);
  return format === 'html' ? exportPage(job) : exportBook(job);
}

async function exportText(job: ExportJob, { name, endings, load }: WrittenRow): Promise<Written> {
  const { source, options } = job;
  const { writer: format } = await load();
  const toFolder = options.out === undefined ? format.holdsOne && !(await source.holdsOne()) : namesFolder(options.out);
  async function* files(): AsyncGenerator<FolderFile> {
    for await (const { index, puzzle } of source.read()) {
      const writer = new TextFileWriter(format, puzzleName(index, puzzle));
      yield { index, id: puzzle.id, date: puzzle.date, content: writer.add(puzzle) + writer.end() };
    }
  }
  if (endings.one && toFolder) return writeFolder(job, outOf(options, `-${name}`), endings.one, files());
  const out = outOf(options, endings.one && (await source.holdsOne()) ? endings.one : endings.several);
  const fill = async (file: AtomicFile): Promise<object> => {
    const writer = new TextFileWriter(format, out);
    for await (const { puzzle } of source.read()) {
      file.write(writer.add(puzzle));
      options.onProgress?.({ done: source.tally.chosen });
    }
    file.write(writer.end());
    return {};
  };
  return writeOneFile(job, out, fill, bearsOwnMark(format.opening ?? ''));
}
