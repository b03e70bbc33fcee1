# At each usual size, colour puzzles are not all easy, expert ones come when asked for, and nine in ten have three colours or more.
source .ci/common.sh

for size in 15 20 30; do
  nonoforge generate --colours 4 --count 100 --size $size --seed ci --quiet --out "$SCRATCH/$size.json"
  nonoforge check "$SCRATCH/$size.json"
  node - "$SCRATCH/$size.json" <<'JS'
const { ok } = require('node:assert/strict');
const { puzzles } = require(process.argv[2]);
const tiers = puzzles.map(({ difficulty }) => difficulty.tier);
ok(['easy', 'medium', 'hard'].every((tier) => tiers.includes(tier)));
ok(tiers.filter((tier) => tier !== 'easy').length >= 15);
ok(puzzles.filter(({ palette = [] }) => palette.length >= 3).length >= 90);
JS
  nonoforge generate --colours 4 --count 10 --size $size --tier expert --seed ci --quiet --out "$SCRATCH/expert-$size.json"
  test "$(grep -c '"difficulty":{"tier":"expert"' "$SCRATCH/expert-$size.json")" -eq 10
done
