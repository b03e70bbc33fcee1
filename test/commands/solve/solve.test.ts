import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solve } from '../../../src/commands/solve/solve.js';
import { dominoes } from '../../core/solver/puzzles.js';
import { scratchFolder } from '../../helpers/command.js';

test('an abort ends a search that has no time limit', async () => {
  const input = join(scratchFolder(), 'hard.json');
  writeFileSync(input, JSON.stringify(dominoes(60)));
  const solving = solve({ input, timeout: Number.POSITIVE_INFINITY, signal: AbortSignal.timeout(300) });
  await expect(solving).rejects.toMatchObject({ name: 'TimeoutError' });
});
