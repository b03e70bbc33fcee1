import { type ConvertSettings, ENTRY_OPTIONS, type ImageSettings } from '../../image/controls.js';
import { type ConvertPlan, planWith } from '../../image/search/plan.js';
import { titleOf } from '../../image/title.js';
import type { OwnEntry } from '../../render/report/entries.js';
import { badOption, NonoforgeError, quote } from '../../support/errors.js';
import { readJsonFile } from '../../support/files/json-file.js';
import { groupBy } from '../../support/group-by.js';
import { readOptions, unknownKeys } from '../../support/option-table.js';
import { suggestion } from '../../support/options.js';
import { some } from '../../support/words.js';
import { canonical, type LabelledFile } from './labels.js';
import { type Match, matchKeys, nameOfSprite, WAYS } from './setting-keys.js';

const isRecord = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Checks every entry, whether or not this run has its image. */
export async function readSettings(source: string | ConvertSettings, run: ConvertPlan): Promise<ConvertSettings> {
  if (source === '') throw badOption('--settings', 'the path of a settings file', source);
  const name = nameOf(source);
  const content = typeof source === 'string' ? await readJsonFile(source) : source;
  if (!isRecord(content))
    throw badOption(name, 'an object with an entry for each image, such as { "fox.jpg": { "invert": true } }', content);
  const settings = content as ConvertSettings;
  const seen = new Set<string>();
  for (const [key, entry] of Object.entries(settings)) {
    const place = `${name}: ${quote(key)}`;
    if (seen.size === seen.add(canonical(key)).size)
      throw new NonoforgeError(`${place}: this image already has an entry`);
    withEntry(run, entry, place);
  }
  return settings;
}

function withEntry(plan: ConvertPlan, entry: ImageSettings, place: string): ConvertPlan {
  if (!isRecord(entry)) throw badOption(place, 'an object', entry);
  for (const key of unknownKeys(ENTRY_OPTIONS, entry)) {
    const advice = suggestion(quote(key), Object.keys(ENTRY_OPTIONS).map(quote));
    throw new NonoforgeError(`${place}: unknown key ${quote(key)}. ${advice}`.trim());
  }
  if (entry.credit !== undefined && entry.author !== undefined)
    throw new NonoforgeError(`${place}: "credit" is another name for "author"; give only one`);
  const named = (key: string): string => `${place}: ${key}`;
  return planWith(plan, readOptions(ENTRY_OPTIONS, { ...entry }, named), named);
}

const nameOf = (source: unknown): string => (typeof source === 'string' ? source : 'settings');

/** A curator's fixes, by image. */
export class ImageFixes {
  /** The entries that apply to some image, and the keys of the others. */
  readonly used: ConvertSettings;
  readonly unused: readonly string[];
  readonly warnings: readonly string[];
  private readonly name: string;
  /** For an image or a sprite: its globs in the order given, and then the one key that names it best. */
  private readonly matches = new Map<string, Match[]>();

  constructor(
    private readonly settings: ConvertSettings,
    files: readonly LabelledFile[],
    private readonly run: ConvertPlan,
    source?: string | ConvertSettings,
  ) {
    this.name = nameOf(source);
    const all = matchKeys(Object.keys(settings), files).sort((a, b) => WAYS.indexOf(a.way) - WAYS.indexOf(b.way));
    for (const match of all) {
      for (const file of match.files) {
        const name = nameOfSprite(file, match.sprite);
        this.matches.set(name, [...(this.matches.get(name) ?? []).filter(({ way }) => way === 'glob'), match]);
      }
    }
    const applied = new Set([...this.matches.values()].flat().map(({ key }) => key));
    this.used = Object.fromEntries(Object.entries(settings).filter(([key]) => applied.has(key)));
    this.unused = Object.keys(settings).filter((key) => !applied.has(key));
    const labels = files.map(({ label }) => label);
    const byKey = groupBy(labels, (label) => this.namingOf(label)?.key);
    this.warnings = [...byKey].flatMap(([key, named]) => {
      if (key === undefined || named.length === 1) return [];
      return `${this.name}: ${quote(key)} applies to ${named.length} images (${some(named)}); a path picks one, and a glob says that all are meant`;
    });
    // Entries that are sound alone may clash on one image, which must be known before any work.
    for (const [name, matches] of this.matches) if (matches.length > 1) this.forImage(name);
    for (const { files: sheets, sprite } of all) {
      if (sprite !== undefined) for (const sheet of sheets) this.forImage(sheet, sprite);
    }
  }

  /** `file` is the image's label. */
  forImage(file: string, sprite?: number): { plan: ConvertPlan; own: OwnEntry } {
    const name = nameOfSprite(file, sprite);
    const withEntries = (below: ConvertPlan, of: string): ConvertPlan =>
      (this.matches.get(of) ?? []).reduce(
        (plan, { key }) => withEntry(plan, this.settings[key], `${this.name}: ${quote(key)}`),
        below,
      );
    let plan = withEntries(this.run, file);
    if (sprite !== undefined) {
      const title = `${plan.title ?? titleOf(file) ?? ''} ${sprite}`.trim();
      plan = withEntries(withEntry(plan, { title }, name), name);
    }
    const naming = this.namingOf(name);
    const entry: ImageSettings = naming === undefined ? {} : this.settings[naming.key];
    return { plan, own: { key: naming?.files.length === 1 ? naming.key : name, entry } };
  }

  private namingOf(name: string): Match | undefined {
    return this.matches.get(name)?.find(({ way }) => way !== 'glob');
  }
}
