/*
 * A literal is 2v where variable v is true and 2v + 1 where it is false, so `literal ^ 1` negates it.
 * A clause is named by its offset in `words`:
 *
 *   offset   -2     -1     0, 1                  2 …
 *            glue   size   the watched literals  the others
 *
 * Glue is the number of decision levels in a learnt clause. The fewer, the more useful the clause tends to be.
 */
const GLUE = -2;
export const SIZE = -1;
const HEADER = 2;

/** Clauses with no more glue than this are never forgotten. The puzzle's own have 0. */
const KEPT_GLUE = 3;

/** Clauses and their watch lists in two flat arrays, since millions of small ones would swamp the garbage collector. */
export class ClauseStore {
  words: Int32Array = new Int32Array(1024);
  /** Pairs: a literal that satisfies the clause if true, and the clause, negated where it has only two literals. */
  watches: Int32Array = new Int32Array(1024);
  /** Each literal's stretch of `watches`. */
  readonly watchStart: Int32Array;
  readonly watchEnd: Int32Array;
  /** How many clauses `forget` may choose among. */
  forgettable = 0;
  private readonly watchLimit: Int32Array;
  private wordsUsed = 0;
  private watchesUsed = 0;

  constructor(variables: number) {
    this.watchStart = new Int32Array(2 * variables);
    this.watchEnd = new Int32Array(2 * variables);
    this.watchLimit = new Int32Array(2 * variables);
  }

  /** Takes two or more literals. */
  add(literals: readonly number[], glue: number): number {
    const clause = this.wordsUsed + HEADER;
    this.wordsUsed = clause + literals.length;
    this.words = withRoom(this.words, this.wordsUsed);
    this.words[clause + GLUE] = glue;
    this.words[clause + SIZE] = literals.length;
    for (let at = 0; at < literals.length; at++) this.words[clause + at] = literals[at];
    this.attach(clause);
    return clause;
  }

  /** May replace `watches` with a larger array. */
  watch(literal: number, blocker: number, clause: number): void {
    const { watchStart, watchEnd, watchLimit } = this;
    if (watchEnd[literal] === watchLimit[literal]) {
      const start = this.watchesUsed;
      const length = watchEnd[literal] - watchStart[literal];
      this.watchesUsed += Math.max(8, 2 * length);
      this.watches = withRoom(this.watches, this.watchesUsed);
      if (length > 0) this.watches.copyWithin(start, watchStart[literal], watchEnd[literal]);
      watchStart[literal] = start;
      watchEnd[literal] = start + length;
      watchLimit[literal] = this.watchesUsed;
    }
    this.watches[watchEnd[literal]++] = blocker;
    this.watches[watchEnd[literal]++] = clause;
  }

  /** Drops the worse half of the learnt clauses and moves the rest, so call it only when no decision stands. */
  forget(): void {
    const { words, wordsUsed } = this;
    const glues: number[] = [];
    for (let clause = HEADER; clause < wordsUsed; clause += words[clause + SIZE] + HEADER) {
      if (words[clause + GLUE] > KEPT_GLUE) glues.push(words[clause + GLUE]);
    }
    const half = glues.length >> 1;
    const middleGlue = glues.sort((a, b) => b - a)[half];
    // Among equals, the oldest go.
    let tiesToDrop = half - glues.indexOf(middleGlue);
    this.watchEnd.set(this.watchStart);
    this.wordsUsed = 0;
    this.forgettable = 0;
    for (let clause = HEADER, end = 0; clause < wordsUsed; clause = end + HEADER) {
      const glue = words[clause + GLUE];
      end = clause + words[clause + SIZE];
      if (glue > middleGlue || (glue === middleGlue && tiesToDrop-- > 0)) continue;
      const moved = this.wordsUsed + HEADER;
      if (moved < clause) words.copyWithin(this.wordsUsed, clause - HEADER, end);
      this.wordsUsed = moved + end - clause;
      this.attach(moved);
    }
  }

  private attach(clause: number): void {
    const { words } = this;
    const entry = words[clause + SIZE] === 2 ? -clause : clause;
    this.watch(words[clause], words[clause + 1], entry);
    this.watch(words[clause + 1], words[clause], entry);
    if (words[clause + GLUE] > KEPT_GLUE) this.forgettable++;
  }
}

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.ceil(1.5 * length));
  larger.set(array);
  return larger;
}
