import { resolve } from 'node:path';
import type { Rejection } from '../../core/puzzle/puzzle.js';
import type { Recipe } from '../../formats/pack/format.js';
import { findPuzzleFiles, openPuzzles, type PuzzleFile } from '../../formats/read-puzzles.js';
import { NonoforgeError, refusalIn } from '../../support/errors.js';
import { distinct, groupBy } from '../../support/group-by.js';
import { giveWay } from '../../support/jobs/give-way.js';
import { parseShard, type Shard } from '../../support/jobs/shard.js';
import { some } from '../../support/words.js';
import type { Options } from './options.js';

export interface PackInput {
  readonly path: string;
  /** As a pack records it: relative to the folder given. */
  readonly recordedName: string;
  readonly file: PuzzleFile;
  readonly recipe?: Recipe;
}

/** Opens every input, so that all unusable files are named at once and before any work. */
export async function openInputs(options: Options) {
  const { inputs, out, skipUnusable, signal } = options;
  // The result of an earlier run may lie in the folder that is being gathered.
  const found = (await findPuzzleFiles(inputs, signal)).filter(
    ({ path, named }) => named || resolve(path) !== resolve(out),
  );
  // Only a pack may be gathered in place.
  const irreplaceable = new Set(found.map(({ path }) => path));
  if (found.length === 0) throw new NonoforgeError(`${inputs.join(', ') || 'pack'}: no puzzle files to gather`);
  const opened: PackInput[] = [];
  const unusable: Rejection[] = [];
  const errors: string[] = [];
  for (const { path, name } of found) {
    try {
      const file = await openPuzzles(path, options);
      // A pack may be huge, so a fault deep inside one is left for the work to find, unless it must be skipped whole.
      if (file.pack === undefined) for await (const _ of file.batches()) await giveWay(signal);
      else if (skipUnusable) for await (const _ of file.pack.puzzles()) await giveWay(signal);
      if (file.pack !== undefined) irreplaceable.delete(path);
      opened.push({ path, recordedName: name, file, recipe: file.pack?.header.recipe });
    } catch (error) {
      errors.push(refusalIn(error));
      unusable.push({ file: name, reason: 'unreadable', message: refusalIn(error).replace(`${path}: `, '') });
    }
  }
  if (errors.length === 0 || skipUnusable) return { opened, unusable, irreplaceable: [...irreplaceable] };
  const advice = opened.length > 0 ? ['Nothing was written. --skip-unusable gathers the other files.'] : [];
  throw new NonoforgeError([...errors, ...advice].join('\n'));
}

/**
 * The recipes that first made the inputs' puzzles, each once. Gathering a gathered pack takes over its list,
 * so recipes never nest and seeds are not lost.
 */
export function originsOf(inputs: readonly PackInput[]): unknown[] {
  const origins = inputs.flatMap(({ recipe }) => {
    if (recipe?.command === 'pack') return Array.isArray(recipe.origins) ? recipe.origins : [];
    return recipe === undefined ? [] : [{ ...recipe, shard: undefined }];
  });
  return distinct(origins);
}

type Part = PackInput & { readonly shard?: Shard };

/**
 * The inputs as given, but with the shards of each run together and in order, and a sentence for each gap and double.
 * Shards belong to one run where their recipes differ only in the shard's number.
 */
export function joinShards(inputs: readonly PackInput[]) {
  const parts = inputs.map((input) => {
    const { shard: text, ...rest } = input.recipe ?? {};
    const shard = typeof text === 'string' ? parseShard(text, `${input.file.name}: recipe.shard`) : undefined;
    return { ...input, shard, run: shard && JSON.stringify([shard.count, Object.entries(rest).sort()]) };
  });
  const runs = [...groupBy(parts, (part) => part.run ?? part).values()];
  for (const run of runs) run.sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  return { inputs: runs.flat(), missingShards: runs.flatMap(gapsIn), doubledShards: runs.flatMap(doublesIn) };
}

const MOST_NAMED = 20;

function gapsIn(parts: readonly Part[]): string[] {
  const count = parts[0].shard?.count ?? 0;
  const present = new Set(parts.map(({ shard }) => shard?.index));
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (absent.length === 0) return [];
  const named = absent.map((index) => `${index}/${count}`);
  const subject = named.length === 1 ? `shard ${named[0]} is` : `shards ${some(named, { most: MOST_NAMED })} are`;
  return [`${subject} missing from the run that ${parts[0].file.name} belongs to`];
}

function doublesIn(parts: readonly Part[]): string[] {
  return parts.flatMap(({ file, shard }, position) => {
    const previous = parts[position - 1];
    if (shard === undefined || shard.index !== previous?.shard?.index) return [];
    return [`shard ${shard.index}/${shard.count} is doubled: given as ${previous.file.name} and as ${file.name}`];
  });
}
