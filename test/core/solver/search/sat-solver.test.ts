import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../../src/core/solver/search/pausable.js';
import { SatSolver } from '../../../../src/core/solver/search/sat/sat-solver.js';
import { between, seededRandom } from '../../../../src/support/random.js';

function solved(variables, clauses) {
  const solver = new SatSolver(variables + 1);
  for (const clause of clauses) solver.require(clause);
  return { solver, answer: finish(solver.solve(Number.POSITIVE_INFINITY, false)) };
}

function randomClause(random, variables, size) {
  const chosen = new Set();
  while (chosen.size < size) chosen.add(between(random, 1, variables));
  return [...chosen].map((variable) => 2 * variable + between(random, 0, 1));
}

test('it finds every model of a small formula, and no more', () => {
  const VARIABLES = 9;
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 15, max: 45 }), (seed, count) => {
      const random = seededRandom(seed);
      const clauses = Array.from({ length: count }, () => randomClause(random, VARIABLES, between(random, 2, 4)));
      const holds = (model, literal) => ((model >> ((literal >> 1) - 1)) & 1) !== (literal & 1);
      const models = [...Array(2 ** VARIABLES).keys()].filter((model) =>
        clauses.every((clause) => clause.some((literal) => holds(model, literal))),
      );
      const found = [];
      const { solver } = solved(VARIABLES, clauses);
      while (finish(solver.solve(Number.POSITIVE_INFINITY, found.length % 2 === 0)) === 'satisfiable') {
        const bits = Array.from({ length: VARIABLES }, (_, bit) => Number(solver.holds(2 * (bit + 1))));
        found.push(bits.reduce((model, value, bit) => model | (value << bit), 0));
        solver.require(bits.map((value, bit) => 2 * (bit + 1) + value));
      }
      expect(found.sort((a, b) => a - b)).toEqual(models);
    }),
  );
});

// This takes so many conflicts that learnt clauses are forgotten and moved along the way.
test('nine pigeons do not fit eight holes', () => {
  const sits = (pigeon, hole) => 2 * (1 + pigeon * 8 + hole);
  const pigeons = [...Array(9).keys()];
  const holes = pigeons.slice(0, 8);
  const apart = holes.flatMap((hole) =>
    pigeons.flatMap((a) => pigeons.slice(0, a).map((b) => [sits(a, hole) ^ 1, sits(b, hole) ^ 1])),
  );
  const housed = pigeons.map((pigeon) => holes.map((hole) => sits(pigeon, hole)));
  expect(solved(72, [...apart, ...housed]).answer).toBe('unsatisfiable');
});

test.each([1, 2, 3])('hard formula %i, which has a model, is satisfied', (seed) => {
  const random = seededRandom('planted', seed);
  // Each clause has literals of both signs, so "all true" is a model that nothing points to.
  const clauses = Array.from({ length: 1500 }, () => randomClause(random, 250, 3)).filter(
    (clause) => new Set(clause.map((literal) => literal & 1)).size === 2,
  );
  const disguised = clauses.map((clause) => clause.map((literal) => literal ^ ((literal >> 1) & 1)));
  const { solver, answer } = solved(250, disguised);
  expect(answer).toBe('satisfiable');
  expect(disguised.every((clause) => clause.some((literal) => solver.holds(literal)))).toBe(true);
});
