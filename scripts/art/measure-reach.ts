// Finds the subjects that seldom reach a tier of the default week, so that the deal need not try them there.
import { writeFileSync } from 'node:fs';
import { SUBJECTS } from '../../src/art/catalogue.js';
import { kindOfPuzzle, looksGoodAt } from '../../src/art/search/choice.js';
import { Search } from '../../src/art/search/draw-puzzle.js';
import { parseOrder } from '../../src/art/search/order.js';
import { defaultSlot } from '../../src/commands/daily/schedule.js';
import { DEFAULT_TIERS } from '../../src/core/difficulty/tiers.js';
import { WEEKDAYS } from '../../src/support/dates.js';
import { seededRandom } from '../../src/support/random.js';

const TURNS = 6;
/** Far fewer subjects reach an upper tier in colour, so one that only sometimes does must do. Four stands for any number. */
const KINDS = [
  { colours: 1, mostMisses: 2 },
  { colours: 4, mostMisses: 3 },
];

const lines = KINDS.flatMap(({ colours, mostMisses }) =>
  WEEKDAYS.map((weekday) => {
    const { size, tier = DEFAULT_TIERS[0].name } = defaultSlot(weekday, DEFAULT_TIERS);
    const dealt = SUBJECTS.filter((subject) => subject.leastSide <= size.width && looksGoodAt(subject, size.width));
    const missing = dealt.filter(({ id }) => {
      const search = new Search({ ...parseOrder({ size, colours }), tier }, seededRandom('reach', id, weekday));
      let misses = 0;
      for (let turn = 0; turn < TURNS && misses <= mostMisses && misses + TURNS - turn > mostMisses; turn++)
        if (search.turn(id) === undefined) misses++;
      return misses > mostMisses;
    });
    const kind = kindOfPuzzle(size, tier, colours);
    console.log(`${kind}: ${dealt.length - missing.length} of ${dealt.length} subjects reach it`);
    return [kind, missing.map(({ id }) => id).join(' ')];
  }),
);
writeFileSync('src/art/subjects/out-of-reach.json', `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
