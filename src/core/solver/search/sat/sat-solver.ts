import type { Pausable } from '../pausable.js';
import { ClauseStore } from './clause-store.js';
import { Learner } from './learner.js';
import { NO_CLAUSE, Trail } from './trail.js';
import { VariableOrder } from './variable-order.js';

/** Variable 0 is always true, so that a clause can mention what is settled already. */
export const TRUE = 0;
export const FALSE = 1;

export type Satisfiability = 'satisfiable' | 'unsatisfiable' | 'undecided';

const CONFLICTS_A_RESTART = 100;
const FIRST_CLAUSE_LIMIT = 4000;
const CLAUSE_LIMIT_STEP = 300;
const STEPS_BETWEEN_PAUSES = 64;

/** Backtracking search over clauses that learns a new clause from each dead end. */
export class SatSolver {
  private readonly clauses: ClauseStore;
  private readonly trail: Trail;
  private readonly order: VariableOrder;
  private readonly learner: Learner;
  /** For each variable, the literal that held last. */
  private readonly latest: Int32Array;
  private readonly advice: Int32Array;
  private refuted = false;
  private restarts = 0;
  private conflictsToRestart = 0;
  private clauseLimit = FIRST_CLAUSE_LIMIT;

  constructor(variables: number) {
    this.clauses = new ClauseStore(variables);
    this.trail = new Trail(variables, this.clauses);
    this.order = new VariableOrder(variables);
    this.learner = new Learner(this.clauses, this.trail, this.order);
    this.latest = new Int32Array(variables).map((_, variable) => 2 * variable + 1);
    this.advice = this.latest.slice();
    this.trail.assign(TRUE, NO_CLAUSE);
  }

  /** Demands that at least one of these literals, of different variables, holds. */
  require(literals: readonly number[]): void {
    const { value } = this.trail;
    this.backtrack(0);
    if (literals.some((literal) => value[literal] > 0)) return;
    const open = literals.filter((literal) => value[literal] === 0);
    if (open.length === 0) this.refuted = true;
    else if (open.length === 1) this.trail.assign(open[0], NO_CLAUSE);
    else this.clauses.add(open, 0);
  }

  /** Has an advised search try this literal before its opposite. It can't change the answer. */
  advise(literal: number): void {
    this.advice[literal >> 1] = literal;
  }

  /** Reads the assignment that `solve` has just found. */
  holds(literal: number): boolean {
    return this.trail.value[literal] > 0;
  }

  /** Searches until it knows, or has met about this many dead ends. What it learnt is kept for the next call. */
  *solve(conflicts: number, advised: boolean): Pausable<Satisfiability> {
    for (let left = conflicts; left > 0 && !this.refuted; ) {
      this.backtrack(0);
      if (this.clauses.forgettable > this.clauseLimit) {
        this.clauses.forget();
        this.clauseLimit += CLAUSE_LIMIT_STEP;
      }
      this.conflictsToRestart = Math.min(left, CONFLICTS_A_RESTART * luby(++this.restarts));
      left -= this.conflictsToRestart;
      while (!this.descend(advised ? this.advice : this.latest)) yield;
      if (!this.refuted && this.trail.complete) return 'satisfiable';
    }
    return this.refuted ? 'unsatisfiable' : 'undecided';
  }

  /** Takes a few steps. True where they reach an answer, or it is time to restart. */
  private descend(choices: Int32Array): boolean {
    const { trail, order } = this;
    for (let step = 0; step < STEPS_BETWEEN_PAUSES; step++) {
      const conflict = trail.propagate();
      if (conflict !== NO_CLAUSE) {
        this.refuted = trail.decisions.length === 0;
        if (this.refuted) return true;
        this.learnFrom(conflict);
        this.conflictsToRestart--;
        continue;
      }
      if (trail.complete || this.conflictsToRestart <= 0) return true;
      let variable = order.pop();
      while (trail.value[2 * variable] !== 0) variable = order.pop();
      trail.decide(choices[variable]);
    }
    return false;
  }

  private learnFrom(conflict: number): void {
    const learnt = this.learner.learn(conflict);
    const glue = this.learner.countLevels(learnt);
    const unit = learnt.length === 1;
    this.backtrack(unit ? 0 : this.trail.level[learnt[1] >> 1]);
    this.trail.assign(learnt[0], unit ? NO_CLAUSE : this.clauses.add(learnt, glue));
    this.order.decay();
  }

  private backtrack(level: number): void {
    const { trail } = this;
    const end = trail.length;
    trail.backtrack(level);
    for (let at = trail.length; at < end; at++) {
      const literal = trail.literals[at];
      this.latest[literal >> 1] = literal;
      this.order.insert(literal >> 1);
    }
  }
}

/** 1, 1, 2, 1, 1, 2, 4, …: restart lengths that waste little whatever length would have been best. */
function luby(term: number): number {
  const half = 1 << (31 - Math.clz32(term));
  return term === 2 * half - 1 ? half : luby(term - half + 1);
}
