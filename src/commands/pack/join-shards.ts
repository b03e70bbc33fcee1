import { groupBy } from '../../support/group-by.js';
import { parseShard, type Shard } from '../../support/jobs/shard.js';
import { grouped } from '../../support/words.js';
import type { PackInput } from './open-inputs.js';

interface Part extends PackInput {
  readonly shard?: Shard;
}

/**
 * The inputs as given, but with the shards of each run together and in order, and a sentence for each gap and double.
 * Shards belong to one run where their recipes differ only in the shard's number.
 */
export function joinShards(inputs: readonly PackInput[]): { inputs: Part[]; missing: string[]; doubled: string[] } {
  const parts = inputs.map((input) => {
    const { shard: text, ...rest } = input.recipe ?? {};
    const shard = typeof text === 'string' ? parseShard(text, `${input.file.name}: recipe.shard`) : undefined;
    return { ...input, shard, run: shard && JSON.stringify([shard.count, Object.entries(rest).sort()]) };
  });
  const runs = [...groupBy(parts, (part) => part.run ?? part).values()];
  for (const run of runs) run.sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  return { inputs: runs.flat(), missing: runs.flatMap(missingShards), doubled: runs.flatMap(doubledShards) };
}

const MOST_NAMED = 20;

function missingShards(parts: readonly Part[]): string[] {
  const count = parts[0].shard?.count ?? 0;
  const present = new Set(parts.map(({ shard }) => shard?.index));
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (absent.length === 0) return [];
  const named = absent.slice(0, MOST_NAMED).map((index) => `${index}/${count}`);
  const more = absent.length > MOST_NAMED ? ` and ${grouped(absent.length - MOST_NAMED)} more` : '';
  const subject = absent.length === 1 ? `shard ${named[0]} is` : `shards ${named.join(', ')}${more} are`;
  return [`${subject} missing from the run that ${parts[0].file.name} belongs to`];
}

function doubledShards(parts: readonly Part[]): string[] {
  return parts.flatMap(({ file, shard }, position) => {
    const previous = parts[position - 1];
    if (shard === undefined || shard.index !== previous?.shard?.index) return [];
    return [`shard ${shard.index}/${shard.count} is doubled: given as ${previous.file.name} and as ${file.name}`];
  });
}
