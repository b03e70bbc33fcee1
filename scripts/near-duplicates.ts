// Counts the puzzles of a run that have another within 5% of their cells, mirror images included.
// Usage: npx tsx scripts/near-duplicates.ts [SEED] [SIZE] [STYLE] [COUNT]
import { parsePicture } from '../src/core/puzzle/picture.js';
import { generated } from './art/generated.js';
import { nearDuplicates } from './art/likeness.js';

const [seed = 'variety', size = '15', style = 'mixed', count = '1000'] = process.argv.slice(2);
const puzzles = await generated({ seed, size, style, count });
const near = nearDuplicates(puzzles.map(({ solution }) => parsePicture(solution)));
const share = ((100 * near.length) / puzzles.length).toFixed(1);
console.log(`${near.length} of ${puzzles.length} ${style} puzzles (${share}%) have another within 5% of their cells`);
if (near.length > 0)
  console.log(
    near
      .map((index) => puzzles[index].title)
      .sort()
      .join(', '),
  );
