// `nonoforge/core`: what needs no files and no Node, so it bundles for a browser. docs/library.md describes each export.

export { type GeneratePuzzleOptions, generatePuzzle } from './art/search/generate-puzzle.js';
export { STYLE_NAMES } from './art/styles.js';
export { scorePuzzle } from './core/difficulty/score.js';
export { DEFAULT_TIERS, type Tier, type Tiers } from './core/difficulty/tiers.js';
export type { TiersFile } from './core/difficulty/tiers-format.js';
export type { Clue, Clues } from './core/puzzle/clues.js';
export { cluesOfPicture } from './core/puzzle/clues-of-picture.js';
export type { Difficulty, Measures, Puzzle, Rejection, Reveal, Source, StatedPuzzle } from './core/puzzle/puzzle.js';
export { puzzleText } from './core/puzzle/puzzle-text.js';
export type { Size, SizeOption } from './core/puzzle/size.js';
export type { LineName } from './core/solver/board.js';
export type { Deduction } from './core/solver/explain/explain-line.js';
export { type Hint, type HintCell, type HintOptions, hint } from './core/solver/explain/hint.js';
export type { Reason } from './core/solver/explain/reasons.js';
export { type Step, stepsOf } from './core/solver/explain/steps.js';
export { type Fault, type Proof, solvePuzzle, type Verdict } from './core/solver/verdict.js';
export type { Pack, Recipe } from './formats/pack/format.js';
export { validatePack } from './formats/pack/validate-pack.js';
export { NonoforgeError } from './support/errors.js';
export type { Catalogue } from './support/language/catalogue.js';
export { LIMITS } from './support/limits.js';
export { VERSION } from './support/version.js';
