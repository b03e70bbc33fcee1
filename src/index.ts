// `nonoforge`: one function for each command, and all of the core. docs/library.md describes each export.

export { check } from './commands/check/check.js';
export type { CheckOptions } from './commands/check/options.js';
export { convert, convertImage } from './commands/convert/convert.js';
export type {
  ConvertedImage,
  ConvertImageOptions,
  ConvertOptions,
  ConvertSummary,
} from './commands/convert/options.js';
export { daily } from './commands/daily/daily.js';
export type { DailyOptions, DailySummary, RedoOptions } from './commands/daily/options.js';
export type { ScheduleFile } from './commands/daily/schedule-file.js';
export { type ExportSummary, exportPuzzles } from './commands/export/export.js';
export type { ExportFormat, ExportOptions } from './commands/export/options.js';
export { type GenerateSummary, generate } from './commands/generate/generate.js';
export type { GenerateOptions } from './commands/generate/options.js';
export type { PackOptions } from './commands/pack/options.js';
export { type GatheredSummary, pack } from './commands/pack/pack.js';
export type { CheckEntry } from './commands/shared/check-entry.js';
export type { SolveOptions } from './commands/solve/options.js';
export { type Solved, solve } from './commands/solve/solve.js';
export type { SubjectsOptions } from './commands/subjects/options.js';
export { type SubjectEntry, subjects } from './commands/subjects/subjects.js';
export type { TuneOptions } from './commands/tune/options.js';
export { tuningText } from './commands/tune/report/text.js';
export { type TuneResult, tune } from './commands/tune/tune.js';
export * from './core.js';
export { loadLanguage } from './formats/pack/language-option.js';
export { readPack } from './formats/pack/reader.js';
export type { PackSummary } from './formats/pack/summary.js';
export { readPuzzles } from './formats/read-puzzles.js';
export type { ConvertSettings, ImageSettings } from './image/controls.js';
export type { JobOptions, Progress } from './support/jobs/job.js';
