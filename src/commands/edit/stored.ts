import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { tiersFromRecipe } from '../../core/difficulty/tiers-file.js';
import { examine } from '../../core/forge/examine.js';
import { paintingOf } from '../../core/forge/painting.js';
import { designOf } from '../../core/puzzle/design.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { formatSize } from '../../core/puzzle/size.js';
import type { PackHeader, Recipe } from '../../formats/pack/format.js';
import { oneLine, PackReader } from '../../formats/pack/reader.js';
import type { ConvertSettings } from '../../image/controls.js';
import type { ConvertPlan } from '../../image/search/plan.js';
import { NonoforgeError } from '../../support/errors.js';
import { statsOf } from '../../support/files/paths.js';
import { groupBy } from '../../support/group-by.js';
import { LIMITS } from '../../support/limits.js';
import { type Checked, checkOptions } from '../../support/option-table.js';
import { grouped } from '../../support/words.js';
import { type Item, imageKey, type OpenPack } from '../../web/editor/work.js';
import { CONVERT_OPTIONS } from '../convert/options.js';
import { planOf } from '../convert/run.js';
import { nameOfSprite } from '../convert/setting-keys.js';
import { ImageFixes, readSettings } from '../convert/settings.js';
import type { EDIT_OPTIONS } from './options.js';
import { Sources } from './sources.js';

export type Options = Checked<typeof EDIT_OPTIONS> & { readonly settings: string };

/** A pack, its settings and its images, as they are on disk. */
export interface Stored extends OpenPack {
  readonly header?: PackHeader;
  readonly recipe: Recipe;
  readonly isCalendar: boolean;
  /** The text of each sound puzzle. One that is not changed is written back as it was read. */
  readonly lines: ReadonlyMap<Puzzle, string>;
  readonly plan: ConvertPlan;
  readonly settings: ConvertSettings;
  readonly sources: Sources;
}

/** Changes whenever the content of the pack or of its settings does. */
export async function stampOf({ pack, settings }: Options): Promise<string> {
  const hash = createHash('sha256');
  for (const path of [pack, settings].filter((each) => statsOf(each)?.isFile()))
    for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

export const recordsSettings = ({ command }: Recipe): boolean => command === 'convert' || command === 'edit';

/** `added` names images that only unsaved work knows of. */
export async function readStored(options: Options, added: readonly string[]): Promise<Stored> {
  const { pack } = options;
  const stamp = await stampOf(options);
  const { header, puzzles, lines } = await readPuzzles(pack);
  const recipe = header?.recipe ?? { command: 'edit' };
  const isCalendar = recipe.command === 'daily' || puzzles[0]?.date !== undefined;
  const tiers = tiersFromRecipe(recipe, pack);
  const { settings: recorded, tiers: _, ...usual } = recordsSettings(recipe) ? recipe : ({} as Recipe);
  const plan = planOf(checkOptions(CONVERT_OPTIONS, { ...usual, inputs: [pack] }), tiers);
  const settings = await readSettings(statsOf(options.settings) ? options.settings : Object(recorded), plan);

  // A day has no image to draw again from, and a tile shares its image with others.
  const fileOf = ({ source, mosaic }: Puzzle): string | undefined =>
    source.kind === 'image' && !isCalendar && !mosaic ? source.file : undefined;
  const rejections = header?.rejected ?? [];
  const skipped = Object.keys(settings).filter((key) => settings[key].skip);
  const names = [...puzzles.flatMap((each) => fileOf(each) ?? []), ...rejections.map(({ file }) => file), ...skipped];
  const given = [options.images ?? []].flat();
  const sources = await Sources.find(pack, isCalendar ? [] : given, [...names, ...added]);
  const fixes = new ImageFixes(settings, sources.files, plan, options.settings);

  const items = new Map<string, Item>();
  const add = (name: string | undefined, key: string, item: Omit<Item, 'key'>): void => {
    const found = name === undefined ? undefined : sources.named(name);
    if (name === undefined || found === undefined) {
      const unique = items.has(key) ? `${key}:${items.size}` : key;
      items.set(unique, { ...item, key: unique });
    } else if (!items.has(imageKey(name))) {
      const { plan: own, own: naming } = fixes.forImage(found.file.label, found.sprite);
      const entry = { ...item.entry, ...naming.entry };
      const skipped = own.skip && !item.puzzle;
      items.set(imageKey(name), { ...item, key: imageKey(name), image: name, entry, skipped });
    }
  };
  const imageOf = (puzzle: Puzzle): string | undefined =>
    fileOf(puzzle) && nameOfSprite(fileOf(puzzle) ?? '', puzzle.source.sprite);
  const byImage = groupBy(puzzles, imageOf);
  for (const puzzle of puzzles) {
    // Of puzzles whose images share a name, nothing tells which is whose.
    const image = byImage.get(imageOf(puzzle))?.length === 1 ? imageOf(puzzle) : undefined;
    const entry = recordsSettings(recipe) ? {} : { size: formatSize(puzzle), colours: puzzle.palette?.length ?? 1 };
    add(image, puzzle.id, { puzzle, entry, painting: lines.has(puzzle) ? undefined : paintingOf(puzzle) });
  }
  for (const rejection of rejections) add(rejection.file, `rejected:${rejection.file}`, { rejection });
  const used = new Set(puzzles.map(({ source }) => source.file));
  const unused = sources.files.filter(({ name }) => !used.has(name)).map(({ label }) => label);
  for (const name of [...unused, ...skipped.filter((key) => sources.named(key))]) add(name, name, {});
  const open: OpenPack = { name: basename(pack), stamp, items: [...items.values()], tiers, usual };
  return { ...open, header, recipe, isCalendar, lines, plan, settings, sources };
}

async function readPuzzles(path: string): Promise<Pick<Stored, 'header' | 'lines'> & { puzzles: Puzzle[] }> {
  const puzzles: Puzzle[] = [];
  const lines = new Map<Puzzle, string>();
  if (statsOf(path) === undefined) return { puzzles, lines };
  const reader = await PackReader.open(path);
  for await (const [puzzle, text] of reader.records()) {
    if (puzzles.push(puzzle) > LIMITS.puzzlesEdited)
      throw new NonoforgeError(`${path}: it is past the limit of ${grouped(LIMITS.puzzlesEdited)} puzzles for edit`);
    const { discrepancies } = examine({ ...designOf(puzzle), solution: puzzle.solution, stored: puzzle });
    if (Object.keys(discrepancies).length === 0) lines.set(puzzle, oneLine(text));
  }
  return { header: reader.header, puzzles, lines };
}
