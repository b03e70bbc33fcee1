import { type ClauseStore, SIZE } from './clause-store.js';
import { NO_CLAUSE, type Trail } from './trail.js';
import type { VariableOrder } from './variable-order.js';

const UNSEEN = 0;
/** In the clause being learnt, or implied by literals that are. */
const COVERED = 1;
const NOT_COVERED = 2;

/** Bounds the recursion. Giving up only leaves a clause longer than it had to be. */
const DEEPEST_PROOF = 200;

/** Turns a conflict into a clause that rules out its cause. */
export class Learner {
  private readonly marks: Uint8Array;
  private readonly marked: number[] = [];
  /** For each decision level, the latest `stamp` under which it was met. */
  private readonly levelStamps: Int32Array;
  private stamp = 0;

  constructor(
    private readonly clauses: ClauseStore,
    private readonly trail: Trail,
    private readonly order: VariableOrder,
  ) {
    this.marks = new Uint8Array(trail.level.length);
    this.levelStamps = new Int32Array(trail.level.length + 1);
  }

  /** The clause's first literal is the only one from the latest level, and its second is from the next latest. */
  learn(conflict: number): number[] {
    const { level } = this.trail;
    const resolved = this.resolve(conflict);
    this.countLevels(resolved);
    const learnt = resolved.filter((literal, at) => at === 0 || !this.followsFromOthers(literal >> 1, 0));
    for (const variable of this.marked) this.marks[variable] = UNSEEN;
    this.marked.length = 0;
    for (let at = 2; at < learnt.length; at++) {
      const literal = learnt[at];
      if (level[literal >> 1] <= level[learnt[1] >> 1]) continue;
      learnt[at] = learnt[1];
      learnt[1] = literal;
    }
    return learnt;
  }

  countLevels(literals: readonly number[]): number {
    let count = 0;
    this.stamp++;
    for (const literal of literals) {
      const level = this.trail.level[literal >> 1];
      if (this.levelStamps[level] !== this.stamp) count++;
      this.levelStamps[level] = this.stamp;
    }
    return count;
  }

  /** Replaces literals of the latest level by their causes, newest first, until only one is left. */
  private resolve(conflict: number): number[] {
    const { marks, trail } = this;
    const { words } = this.clauses;
    const learnt = [0];
    let pending = 0;
    let position = trail.length;
    let clause = conflict;
    do {
      for (let at = clause; at < clause + words[clause + SIZE]; at++) {
        const variable = words[at] >> 1;
        if (marks[variable] !== UNSEEN || trail.level[variable] === 0) continue;
        this.mark(variable, COVERED);
        this.order.bump(variable);
        if (trail.level[variable] === trail.decisions.length) pending++;
        else learnt.push(words[at]);
      }
      do position--;
      while (marks[trail.literals[position] >> 1] === UNSEEN);
      clause = trail.cause[trail.literals[position] >> 1];
    } while (--pending > 0);
    learnt[0] = trail.literals[position] ^ 1;
    return learnt;
  }

  private followsFromOthers(variable: number, depth: number): boolean {
    const { marks, trail } = this;
    const { words } = this.clauses;
    const clause = trail.cause[variable];
    if (clause === NO_CLAUSE || depth > DEEPEST_PROOF) return false;
    for (let at = clause; at < clause + words[clause + SIZE]; at++) {
      const other = words[at] >> 1;
      if (other === variable || trail.level[other] === 0) continue;
      if (marks[other] === UNSEEN) {
        // What is forced at a level that the clause doesn't touch goes back to a decision outside the clause.
        const follows = this.levelStamps[trail.level[other]] === this.stamp && this.followsFromOthers(other, depth + 1);
        this.mark(other, follows ? COVERED : NOT_COVERED);
      }
      if (marks[other] === NOT_COVERED) return false;
    }
    return true;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked.push(variable);
  }
}
