import { cluesOf } from '../puzzle/clues.js';
import { inStandardForm } from '../puzzle/design.js';
import { puzzleId } from '../puzzle/id.js';
import { type AnyPicture, pictureRows } from '../puzzle/picture.js';
import type { Credits, Puzzle, Reveal, Source } from '../puzzle/puzzle.js';
import type { Proven } from './forge.js';

/** The record that a pack stores. Fields without a value are undefined, which JSON leaves out. */
export function toPuzzle(
  { picture, difficulty, changedCells, id }: Proven<AnyPicture>,
  source: Source,
  { title, author, copyright, license, reveal }: Credits & { readonly reveal?: Reveal } = {},
): Puzzle {
  const { width, height } = picture;
  const rows = pictureRows(picture);
  const clues = inStandardForm(cluesOf(picture), rows);
  return {
    id: id ?? puzzleId(clues),
    title,
    author,
    copyright,
    license,
    width,
    height,
    palette: clues.palette,
    background: clues.background,
    rows: clues.rows,
    rowColors: clues.rowColors,
    columns: clues.columns,
    columnColors: clues.columnColors,
    solution: clues.solution ?? rows,
    difficulty,
    source: { ...source, changedCells },
    reveal,
  };
}
