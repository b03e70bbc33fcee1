import { type ClauseStore, SIZE } from './clause-store.js';

/** In place of a clause: the cause of a decision, or the absence of a conflict. */
export const NO_CLAUSE = 0;

/** The literals that are true so far, in order, each with the clause that forced it. */
export class Trail {
  /** For each literal: 1 true, -1 false, 0 not yet assigned. */
  readonly value: Int8Array;
  readonly literals: Int32Array;
  /** For each variable, how many decisions stood when it was assigned. */
  readonly level: Int32Array;
  readonly cause: Int32Array;
  /** Where in `literals` each standing decision is. */
  readonly decisions: number[] = [];
  length = 0;
  private propagated = 0;

  constructor(
    variables: number,
    private readonly clauses: ClauseStore,
  ) {
    this.value = new Int8Array(2 * variables);
    this.literals = new Int32Array(variables);
    this.level = new Int32Array(variables);
    this.cause = new Int32Array(variables);
  }

  get complete(): boolean {
    return this.length === this.literals.length;
  }

  decide(literal: number): void {
    this.decisions.push(this.length);
    this.assign(literal, NO_CLAUSE);
  }

  assign(literal: number, cause: number): void {
    this.value[literal] = 1;
    this.value[literal ^ 1] = -1;
    this.level[literal >> 1] = this.decisions.length;
    this.cause[literal >> 1] = cause;
    this.literals[this.length++] = literal;
  }

  /** Keeps the first `level` decisions and what they force. The literals taken back stay in `literals`, past `length`. */
  backtrack(level: number): void {
    if (level >= this.decisions.length) return;
    while (this.length > this.decisions[level]) {
      const literal = this.literals[--this.length];
      this.value[literal] = 0;
      this.value[literal ^ 1] = 0;
    }
    this.decisions.length = level;
    this.propagated = this.length;
  }

  /** Assigns every literal that is the last hope of some clause. Returns a clause that has none, or `NO_CLAUSE`. */
  propagate(): number {
    while (this.propagated < this.length) {
      const conflict = this.visitWatchers(this.literals[this.propagated++] ^ 1);
      if (conflict !== NO_CLAUSE) return conflict;
    }
    return NO_CLAUSE;
  }

  private visitWatchers(falsified: number): number {
    const { clauses, value } = this;
    const { words } = clauses;
    let { watches } = clauses;
    const end = clauses.watchEnd[falsified];
    let kept = clauses.watchStart[falsified];
    let conflict = NO_CLAUSE;
    for (let at = kept; at < end; at += 2) {
      let other = watches[at];
      const entry = watches[at + 1];
      if (value[other] <= 0 && conflict === NO_CLAUSE) {
        if (entry > 0) {
          other = words[entry] ^ words[entry + 1] ^ falsified;
          if (value[other] <= 0 && this.moveWatch(entry, falsified, other)) {
            watches = clauses.watches;
            continue;
          }
        }
        if (value[other] === 0) this.assign(other, Math.abs(entry));
        else if (value[other] < 0) conflict = Math.abs(entry);
      }
      watches[kept++] = other;
      watches[kept++] = entry;
    }
    clauses.watchEnd[falsified] = kept;
    return conflict;
  }

  /** Watches some literal that is not false in place of `falsified`, if the clause has one. */
  private moveWatch(clause: number, falsified: number, other: number): boolean {
    const { words } = this.clauses;
    const end = clause + words[clause + SIZE];
    for (let at = clause + 2; at < end; at++) {
      const literal = words[at];
      if (this.value[literal] < 0) continue;
      words[clause] = other;
      words[clause + 1] = literal;
      words[at] = falsified;
      this.clauses.watch(literal, other, clause);
      return true;
    }
    return false;
  }
}
