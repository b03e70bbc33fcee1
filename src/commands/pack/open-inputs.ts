import { resolve } from 'node:path';
import type { Rejection } from '../../core/puzzle/puzzle.js';
import type { Recipe } from '../../formats/pack/format.js';
import { findPuzzleFiles, openPuzzles, type PuzzleFile } from '../../formats/read-puzzles.js';
import { NonoforgeError } from '../../support/errors.js';
import { distinct } from '../../support/group-by.js';
import { giveWay } from '../../support/jobs/give-way.js';
import type { PackOptions } from './options.js';

export interface PackInput {
  readonly path: string;
  /** As a pack records it: relative to the folder given. */
  readonly recordedName: string;
  readonly file: PuzzleFile;
  readonly recipe?: Recipe;
}

interface OpenedInputs {
  readonly opened: PackInput[];
  readonly unusable: Rejection[];
  /** The paths of all but the packs, which may be gathered in place. */
  readonly irreplaceable: string[];
}

/** Opens every input, so that all unusable files are named at once and before any work. */
export async function openInputs(options: PackOptions & { readonly out: string }): Promise<OpenedInputs> {
  const { inputs, out, skipUnusable, signal } = options;
  // The result of an earlier run may lie in the folder that is being gathered.
  const found = (await findPuzzleFiles(inputs, signal)).filter(
    ({ path, named }) => named || resolve(path) !== resolve(out),
  );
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
      if (!(error instanceof NonoforgeError)) throw error;
      errors.push(error.message);
      unusable.push({ file: name, reason: 'unreadable', message: error.message.replace(`${path}: `, '') });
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
