# Ten years of daily puzzles with no tired subject, a month that equals its part of them anywhere, and real photos as a pool.
source .ci/common.sh

nonoforge daily --from 2027-01-01 --days 3650 --seed ci --out "$SCRATCH/decade.json"
nonoforge check "$SCRATCH/decade.json"

node - "$SCRATCH/decade.json" <<'JS'
const { equal, ok } = require('node:assert/strict');
const { puzzles } = require(process.argv[2]);
const fromSunday = ['25 expert', '10 easy', '10 medium', '15 easy', '15 medium', '15 hard', '20 hard'];
const mostPasses = (side) => ({ easy: 2 + 0.4 * side, medium: 3 + 0.6 * side, hard: 4 + 0.9 * side, expert: Infinity });
const pictures = new Set();
puzzles.forEach(({ date, width, height, solution, difficulty: { tier, passes } }, day) => {
  const expected = new Date(Date.UTC(2027, 0, 1 + day));
  equal(date, expected.toISOString().slice(0, 10));
  equal(`${width} ${tier}`, fromSunday[expected.getUTCDay()], date);
  equal(height, width, date);
  equal(tier, Object.entries(mostPasses(width)).find(([, most]) => passes <= most)[0], date);
  const views = [solution, solution.map((row) => [...row].reverse().join(''))];
  pictures.add(views.flatMap((rows) => [rows.join(), rows.toReversed().join()]).sort()[0]);
});
equal(puzzles.length, 3650);
equal(pictures.size, 3650);
const subjects = puzzles.map(({ source }) => source.subject);
subjects.forEach((subject, day) => {
  ok(!subjects.slice(day + 1, day + 121).includes(subject), `${subject} returns soon after ${puzzles[day].date}`);
  if (day + 365 <= subjects.length) ok(new Set(subjects.slice(day, day + 365)).size >= 240, puzzles[day].date);
});
JS

march() { grep '"date":"2027-03-' "$1" | sed 's/,$//'; }
march "$SCRATCH/decade.json" > "$SCRATCH/march-in-decade"
test "$(wc -l < "$SCRATCH/march-in-decade")" -eq 31
for zone in Kiritimati Pago_Pago; do
  TZ=Pacific/$zone nonoforge daily --from 2027-03-01 --to 2027-03-31 --seed ci --quiet --out "$SCRATCH/$zone.json"
  march "$SCRATCH/$zone.json" | cmp - "$SCRATCH/march-in-decade"
done

nonoforge convert "$DATA/photos" --size 25 --quiet --out "$SCRATCH/photos.json"
photos=$(grep -c '"kind":"image"' "$SCRATCH/photos.json")
nonoforge daily --from 2027-01-01 --days 31 --seed ci --pool "$SCRATCH/photos.json" --doubtful \
  --split "$SCRATCH/public" --until 2027-01-20 --out "$SCRATCH/pooled.json" 2> "$SCRATCH/warnings"
grep "The pool runs dry on $(printf '2027-01-%02d' $((photos + 1)))" "$SCRATCH/warnings"
test "$(ls -A "$SCRATCH/public" | wc -l)" -eq 20
nonoforge check "$SCRATCH/public"
if grep -r '"file"' "$SCRATCH/public"; then exit 1; fi

# The calendar remembers its pool.
nonoforge daily --from 2027-02-01 --days 1 --out "$SCRATCH/pooled.json" > "$SCRATCH/summary"
grep 'Pool: 0 used, 0 left' "$SCRATCH/summary"

# Two default years owe their tiers to the pictures and not to filler, and their Sundays differ.
nonoforge daily --from 2027-01-04 --days 728 --seed filler --quiet --out "$SCRATCH/two-years.json"
npx tsx scripts/art/calendar-figures.ts "$SCRATCH/two-years.json"
