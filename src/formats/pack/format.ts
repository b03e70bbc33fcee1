import type { Puzzle, Rejection } from '../../core/puzzle/puzzle.js';
import { NonoforgeError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/words.js';

export const PACK_FORMAT = 'nonoforge-pack';
/** A pack is version 2 only if it holds a colour puzzle, so that older programs read all others. */
export const PACK_VERSIONS = { mono: 1, colour: 2 } as const;
export type PackVersion = (typeof PACK_VERSIONS)[keyof typeof PACK_VERSIONS];

/** What it takes to make a pack again: the command, its options and the release. */
export interface Recipe {
  readonly command?: string;
  readonly [option: string]: unknown;
}

/** Everything in a pack but its puzzles. Fields that this release doesn't know are kept. */
export interface PackHeader {
  readonly format: typeof PACK_FORMAT;
  readonly version: PackVersion;
  readonly recipe?: Recipe;
  readonly rejected?: readonly Rejection[];
  readonly [field: string]: unknown;
}

export interface Pack extends PackHeader {
  readonly puzzles: readonly Puzzle[];
}

/** `opening` is the message up to "past the limit". */
export function tooManyPuzzles(opening: string, advice = '; use shards'): NonoforgeError {
  return new NonoforgeError(`${opening} past the limit of ${grouped(LIMITS.puzzlesInPack)} puzzles in a pack${advice}`);
}
