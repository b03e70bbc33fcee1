import * as z from 'zod';
import { canonical, type LabelledFile } from '../../image/search/labels.js';
import type { ConvertSettings, ImageSettings } from '../../image/search/options.js';
import { type ConvertPlan, planWith } from '../../image/search/plan.js';
import { titleOf } from '../../image/title.js';
import type { OwnEntry } from '../../render/report/entries.js';
import { badOption, NonoforgeError, quote } from '../../support/errors.js';
import { readJsonFile } from '../../support/files/json-file.js';
import { groupBy } from '../../support/group-by.js';
import { validate } from '../../support/validate.js';
import { type Match, matchKeys, nameOfSprite, WAYS } from './setting-keys.js';

const numberOrText = z.union([z.number(), z.string()], {
  error: ({ input }) => `expected a number or text, got ${quote(input)}`,
});

const entrySchema = z.strictObject({
  size: z
    .union([...numberOrText.options, z.object({ width: z.number(), height: z.number() })], {
      error: ({ input }) => `expected a size such as 15 or "20x15", got ${quote(input)}`,
    })
    .optional(),
  colours: numberOrText.optional(),
  colors: numberOrText.optional(),
  cutout: z.string().optional(),
  pixelSize: numberOrText.optional(),
  pad: z.boolean().optional(),
  sheet: z.string().optional(),
  mosaic: z.string().optional(),
  method: z.string().optional(),
  threshold: numberOrText.optional(),
  invert: z.boolean().optional(),
  crop: z.union([z.string(), z.array(numberOrText)], { error: 'expected text such as "10,10,200,150"' }).optional(),
  minFidelity: numberOrText.optional(),
  maxChanges: numberOrText.optional(),
  title: z.string().optional(),
  credit: z.string().optional(),
  author: z.string().optional(),
  copyright: z.string().optional(),
  license: z.string().optional(),
  skip: z.boolean().optional(),
});

/** Checks every entry, whether or not this run has its image. */
export async function readSettings(source: string | ConvertSettings, run: ConvertPlan): Promise<ConvertSettings> {
  if (source === '') throw badOption('--settings', 'the path of a settings file', source);
  const name = nameOf(source);
  const content = typeof source === 'string' ? await readJsonFile(source) : source;
  if (typeof content !== 'object' || content === null || Array.isArray(content)) {
    const expected = 'an object with an entry for each image, such as { "fox.jpg": { "invert": true } }';
    throw badOption(name, expected, content);
  }
  const seen = new Set<string>();
  const entries = Object.entries(content).map(([key, value]) => {
    const place = `${name}: ${quote(key)}`;
    if (seen.size === seen.add(canonical(key)).size)
      throw new NonoforgeError(`${place}: this image already has an entry`);
    const entry = validate(entrySchema, value, place, Object.keys(entrySchema.shape));
    if (entry.credit !== undefined && entry.author !== undefined) {
      throw new NonoforgeError(`${place}: "credit" is another name for "author"; give only one`);
    }
    planWith(run, entry, (option) => `${place}: ${option}`);
    return [key, entry];
  });
  return Object.fromEntries(entries);
}

function nameOf(source: string | ConvertSettings | undefined): string {
  return typeof source === 'string' ? source : 'settings';
}

const MOST_NAMED = 3;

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
    const byKey = groupBy(
      files.map(({ label }) => label),
      (label) => this.namingOf(label)?.key,
    );
    this.warnings = [...byKey].flatMap(([key, named]) => {
      if (key === undefined || named.length === 1) return [];
      const some = `${named.slice(0, MOST_NAMED).join(', ')}${named.length > MOST_NAMED ? ', …' : ''}`;
      return `${this.name}: ${quote(key)} applies to ${named.length} images (${some}); a path picks one, and a glob says that all are meant`;
    });
    // Entries that are sound alone may clash on one image, which must be known before any work.
    for (const [name, matches] of this.matches) if (matches.length > 1) this.forImage(name);
    for (const { files: sheets, sprite } of all) {
      if (sprite !== undefined) for (const sheet of sheets) this.forImage(sheet, sprite);
    }
  }

  /** `file` is the image's label. */
  forImage(file: string, sprite?: number): { plan: ConvertPlan; skip: boolean; own: OwnEntry } {
    const name = nameOfSprite(file, sprite);
    let { run: plan } = this;
    let skip = false;
    const apply = ({ key }: Match): void => {
      plan = planWith(plan, this.settings[key], (option) => `${this.name}: ${quote(key)}: ${option}`);
      skip = this.settings[key].skip ?? skip;
    };
    this.matches.get(file)?.forEach(apply);
    if (sprite !== undefined) {
      const title = plan.credits.title ?? titleOf(file);
      plan = { ...plan, credits: { ...plan.credits, title: `${title ?? ''} ${sprite}`.trim() } };
      this.matches.get(name)?.forEach(apply);
    }
    const naming = this.namingOf(name);
    const entry: ImageSettings = naming === undefined ? {} : this.settings[naming.key];
    return { plan, skip, own: { key: naming?.files.length === 1 ? naming.key : name, entry } };
  }

  private namingOf(name: string): Match | undefined {
    return this.matches.get(name)?.find(({ way }) => way !== 'glob');
  }
}
