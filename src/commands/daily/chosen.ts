import { basename } from 'node:path';
import type { Tiers } from '../../core/difficulty/tiers.js';
import { puzzleId } from '../../core/puzzle/id.js';
import { readPuzzles } from '../../formats/read-puzzles.js';
import { NonoforgeError, quote } from '../../support/errors.js';
import type { WarningOption } from '../../support/option-table.js';
import { type ProvenPuzzle, proveAgain } from '../shared/proven.js';
import { type ChosenSlot, isChosen, type Schedule } from './schedule.js';

/**
 * Proves the puzzles that the schedule names for dates not yet made. Dates past the range count too,
 * or the pool could spend their puzzles first.
 */
export async function loadChosen(
  schedule: Schedule,
  isMade: (date: string) => boolean,
  tiers: Tiers,
  { onWarning }: WarningOption,
): Promise<Map<ChosenSlot, ProvenPuzzle>> {
  const chosen = new Map<ChosenSlot, ProvenPuzzle>();
  const dateOf = new Map<number, string>();
  for (const [date, slots] of schedule.dates) {
    for (const slot of isMade(date) ? [] : slots.filter(isChosen)) {
      const proven = await findChosen(slot, tiers, { onWarning }).catch((error: unknown) => {
        throw error instanceof NonoforgeError ? new NonoforgeError(`${slot.place}: ${error.message}`) : error;
      });
      const other = dateOf.get(proven.repeatKey);
      if (other !== undefined) {
        throw new NonoforgeError(`${slot.place}: this puzzle, or its mirror image, is already chosen for ${other}`);
      }
      dateOf.set(proven.repeatKey, date);
      chosen.set(slot, proven);
    }
  }
  return chosen;
}

async function findChosen({ file, id }: ChosenSlot, tiers: Tiers, reading: WarningOption): Promise<ProvenPuzzle> {
  let found: ProvenPuzzle | string | undefined;
  for await (const stated of readPuzzles(file, reading)) {
    if (id !== undefined && id !== stated.stored?.id && id !== puzzleId(stated)) continue;
    if (found !== undefined) throw new NonoforgeError(`${file} holds several puzzles; name one with "id"`);
    found = proveAgain(stated, basename(file), tiers);
    if (id !== undefined) break;
  }
  if (found === undefined) {
    throw new NonoforgeError(`${file} holds no puzzle${id === undefined ? '' : ` with the id ${quote(id)}`}`);
  }
  if (typeof found === 'string') throw new NonoforgeError(`${file}: ${found}`);
  return found;
}
