import { seededRandom } from '../../support/random.js';
import { counted } from '../../support/words.js';
import { gradeOf, type Tiers } from '../difficulty/tiers.js';
import { cluesOf, sizeOfClues } from '../puzzle/clues.js';
import { designOf, hasSeveralColours } from '../puzzle/design.js';
import type { Draft } from '../puzzle/draft.js';
import { puzzleId } from '../puzzle/id.js';
import { type AnyPicture, pictureOfSolution, pictureRows } from '../puzzle/picture.js';
import type { Puzzle, StatedPuzzle } from '../puzzle/puzzle.js';
import type { Proof } from '../solver/verdict.js';
import { type ChangeBudget, cellsAllowed, parseChangeBudget } from './change-budget.js';
import { type Examination, examine, hasEditedClues } from './examine.js';
import { forge, type Proven } from './forge.js';
import { neighboursOf } from './neighbours.js';
import { repainted } from './repaint.js';
import { toPuzzle } from './to-puzzle.js';
import { variantsOf } from './variants.js';

export interface AdmissionRules {
  readonly tiers: Tiers;
  /** Seconds for the search that gives a flawed puzzle its verdict. */
  readonly timeout: number;
  /** Mend a flawed puzzle within this budget, where its picture is known. */
  readonly repair?: ChangeBudget;
}

export type Admission =
  | { readonly kept: true; readonly puzzle: Puzzle; readonly mendedCells: number }
  | { readonly kept: false; readonly reason: string; readonly message: string };

/** Turns what a file states into a pack's puzzle, proven and scored afresh, or says why not. */
export function admit(
  stated: StatedPuzzle,
  file: string,
  rules: AdmissionRules,
  examined = examine(stated),
): Admission {
  const { tiers, timeout, repair } = rules;
  const size = sizeOfClues(stated);
  const { id, proof, grid, measures, discrepancies } = examined;
  if (measures !== undefined && discrepancies.solution === undefined) {
    const difficulty = { tier: gradeOf(measures, size, tiers, hasSeveralColours(stated)), ...measures };
    const picture = pictureOfSolution(grid, designOf(stated));
    const before = discrepancies.id === undefined ? picture : pictureAsMade(stated, examined);
    return kept(stated, file, { id, picture, difficulty, changedCells: 0 }, before);
  }
  const searched = (): Proof => (proof.verdict === 'unknown' && timeout > 0 ? examine(stated, timeout).proof : proof);
  if (repair === undefined) return { kept: false, ...flawOf(searched()) };

  // With the picture at hand, repair needs no verdict, so the search waits until repair has failed.
  const found = stated.solution === undefined ? searched() : undefined;
  const rows = found?.verdict === 'needs-lookahead' ? found.solution : stated.solution;
  let failure = 'it gives no picture to repair';
  if (rows !== undefined) {
    const before = pictureAsMade(stated, examined);
    const forged = forge(
      draftOf(pictureOfSolution(rows, designOf(stated)), before),
      { tiers, maxChanges: cellsAllowed(repair, size), tile: stated.stored?.mosaic !== undefined },
      seededRandom(),
    );
    if (forged.kept) return kept(stated, file, forged, before);
    failure = `repair failed: ${forged.message}`;
  }
  const { reason, message } = flawOf(found ?? searched());
  return { kept: false, reason, message: `${message}; ${failure}` };
}

/** A proven tile with one cell changed, in each way that leaves it no-guess. */
export function* variantsOfTile(tile: Puzzle, tiers: Tiers): Generator<Puzzle> {
  const design = designOf(tile);
  const { changedCells = 0, variantOf = tile.id } = tile.source;
  for (const { picture } of variantsOf(draftOf(pictureOfSolution(tile.solution, design)))) {
    const edited = { ...design, solution: pictureRows(picture), stored: tile };
    const result = admit(edited, '', { tiers, timeout: 0, repair: parseChangeBudget(0) });
    if (result.kept) yield { ...result.puzzle, source: { ...tile.source, changedCells: changedCells + 1, variantOf } };
  }
}

/**
 * The picture that a pack's record had before any edit by hand: that of its clues or its solution, whichever still has
 * its id.
 */
function pictureAsMade(stated: StatedPuzzle, { id, proof }: Examination): AnyPicture | undefined {
  const { stored } = stated;
  if (stored === undefined) return undefined;
  const drawn = pictureOfSolution(stored.solution, designOf(stated));
  if (hasEditedClues(stored, id)) {
    return puzzleId(cluesOf(drawn)) === stored.id ? drawn : undefined;
  }
  return proof.verdict === 'no-guess' ? pictureOfSolution(proof.solution, designOf(stated)) : drawn;
}

/** `before` is the picture that a stored record was made for, where that is known. */
function kept(stated: StatedPuzzle, file: string, proven: Proven<AnyPicture>, before?: AnyPicture): Admission {
  const mendedCells = proven.changedCells;
  const fresh = toPuzzle(proven, { kind: 'imported', file }, stated);
  const { stored } = stated;
  if (stored === undefined) return { kept: true, puzzle: fresh, mendedCells };
  const { id, solution } = fresh;
  const difficulty = { ...stored.difficulty, ...fresh.difficulty };
  const changedCells = (stored.source.changedCells ?? 0) + mendedCells;
  const source = mendedCells === 0 ? stored.source : { ...stored.source, changedCells };
  // A black-and-white record keeps any field of its own that shares a name with those of colour.
  const clues = stored.rowColors === undefined ? { rows: fresh.rows, columns: fresh.columns } : designOf(fresh);
  const puzzle = { ...stored, id, ...clues, solution, difficulty, source };
  if (before === proven.picture) return { kept: true, puzzle, mendedCells };
  const reveal = stored.reveal && before && repainted(stored.reveal, before, proven.picture);
  // An edited tile is a picture of its own.
  const ownSource = source.variantOf === undefined || id === stored.id ? source : { ...source, variantOf: undefined };
  return { kept: true, puzzle: { ...puzzle, source: ownSource, reveal }, mendedCells };
}

function flawOf(proof: Proof): { reason: string; message: string } {
  if (proof.verdict === 'no-guess') {
    return { reason: 'wrong-solution', message: 'its stored picture is not the one that its clues give' };
  }
  const reason = proof.verdict;
  if (proof.verdict === 'impossible') return { reason, message: `${reason}: ${proof.fault.message}` };
  const found = {
    'needs-lookahead': 'it has one solution',
    ambiguous: 'it has two or more solutions',
    unknown: 'the search ran out of time',
  }[proof.verdict];
  return { reason, message: `${reason}: line logic leaves ${counted(proof.undecided, 'cell')}, and ${found}` };
}

const SIDES = 4;
/** Far above the cost of any other cell, which is at most 1, so that repair undoes an edit only as a last resort. */
const EDITED_COST = 10;

/** With no image to ask, a cell costs less the fewer of its neighbours share its colour: corners go before insides. */
export function draftOf(picture: AnyPicture, before = picture): Draft<AnyPicture> {
  const cost = Float32Array.from(picture.cells, (own, cell) => {
    if (own !== before.cells[cell]) return EDITED_COST;
    // Beyond the grid's edge lies background.
    const neighbours = [...neighboursOf(picture, cell), 0, 0, 0, 0].slice(0, SIDES);
    return neighbours.filter((neighbour) => neighbour === own).length / SIDES;
  });
  return { picture, cost };
}
