# The measures of published puzzles, and tiers tuned to shares that pack and generate then obey.
source .ci/common.sh

# file, passes, opening, steps, bottlenecks, deepSteps, effort
cat >"$SCRATCH/golden" <<'END'
a_woodwind_oddly_enough.xml        36 0.045   193     5    56 138.3
air_wettener.xml                   13 0.102    76     1     8  70.2
atrus.xml                          10  0.18    39     0     2    68
be_serious.xml                     26 0.064   170     2    10 104.8
front_and_center.xml               11 0.193    57     2     5  71.9
roche_limit.xml                    16 0.133    75     3     4  88.8
rolling_behind_you.xml             14  0.08    36     5     3   112
soups_on.xml                        4  0.68    17     0     0  33.1
steeping.xml                        8 0.422    65     1     1  42.8
taking_waves.xml                   19 0.097   108     2     3  90.4
too_much_weather.xml               26  0.06    54    17     5 233.3
webpbn-1.non                        8  0.16    26     3     3  82.2
webpbn-16.non                      12 0.232   138     0    32  33.2
webpbn-21.non                      15 0.477    82     6     3  76.6
webpbn-26167.non                   13  0.07    45     5     0 103.3
webpbn-529.non                     31 0.222   461     5    15  67.7
webpbn-6.non                       17  0.47   112     1     3  70.6
what_is_it.xml                     40 0.069   270     1    20 127.3
END
mapfile -t files < <(awk -v folder="$DATA/puzzles" '{ print folder "/" $1 }' "$SCRATCH/golden")
nonoforge pack "${files[@]}" --quiet --out "$SCRATCH/published.json"
node --import tsx --input-type=module - "$SCRATCH" <<'END'
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { referenceMeasures } from './test/helpers/reference-measures.ts';

const read = (name) => readFileSync(`${process.argv[2]}/${name}`, 'utf8');
const { puzzles } = JSON.parse(read('published.json'));
for (const line of read('golden').trim().split('\n')) {
  const [file, ...figures] = line.split(/ +/);
  const [passes, opening, steps, bottlenecks, deepSteps, effort] = figures.map(Number);
  const golden = { passes, opening, steps, bottlenecks, deepSteps, effort };
  const puzzle = puzzles.find(({ source }) => source.file === file);
  const { tier, work, ...measures } = puzzle.difficulty;
  assert.deepEqual({ file, ...measures }, { file, ...golden });
  assert.deepEqual({ file, ...referenceMeasures(puzzle) }, { file, ...golden, work });
}
console.log(`${puzzles.length} published puzzles have their golden measures`);
END

nonoforge generate --style blob --size 20 --count 2000 --seed ci --quiet --out "$SCRATCH/blobs.json"
nonoforge tune "$SCRATCH/blobs.json" --shares 25,25,25,25 --out "$SCRATCH/tiers.json"
nonoforge pack "$SCRATCH/blobs.json" --tiers "$SCRATCH/tiers.json" --quiet --out "$SCRATCH/tuned.json"
nonoforge generate --size 20 --count 40 --tier easy,medium,hard,expert --tiers "$SCRATCH/tiers.json" \
  --seed ci --quiet --out "$SCRATCH/asked.json"
nonoforge check "$SCRATCH/tuned.json" "$SCRATCH/asked.json"
node --input-type=module - "$SCRATCH" <<'END'
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const read = (name) => JSON.parse(readFileSync(`${process.argv[2]}/${name}.json`, 'utf8'));
const { tiers } = read('tiers');
const countsIn = ({ puzzles }) => {
  for (const { difficulty } of puzzles) {
    const due = tiers.find(({ maxPasses }) => difficulty.passes <= (maxPasses?.['20x20'] ?? Infinity));
    assert.equal(difficulty.tier, due.name);
  }
  return tiers.map(({ name }) => puzzles.filter(({ difficulty }) => difficulty.tier === name).length);
};
for (const count of countsIn(read('tuned'))) assert.ok(Math.abs(count / 20 - 25) <= 8, `a tier has ${count} of 2,000`);
assert.deepEqual(countsIn(read('asked')), [10, 10, 10, 10]);
END

# Photos come out at many sizes, with one or two puzzles of each.
for size in 20 30 40; do nonoforge convert "$DATA/photos" --size $size --quiet --out "$SCRATCH/photos/$size.json"; done
nonoforge tune "$SCRATCH/photos" --shares 50,25,15,10 --report "$SCRATCH/photos.html" --out "$SCRATCH/tiers.json"
nonoforge pack "$SCRATCH/photos" --tiers "$SCRATCH/tiers.json" --out "$SCRATCH/tuned.json"

# The walk-through in the docs prints what it shows.
sed -n '/^```console$/,/^```$/{/^```/!p}' docs/tuning.md >"$SCRATCH/session"
sed -n 's/^[$>] //p' "$SCRATCH/session" >"$SCRATCH/typed.sh"
grep -q '^nonoforge tune' "$SCRATCH/typed.sh"
(cd "$SCRATCH" && source ./typed.sh) 2>&1 | diff <(grep -v '^[$>] ' "$SCRATCH/session") -
