# Game IDs go both ways between nonoforge and Simon Tatham's Pattern.
source .ci/common.sh

# Its IDs are all no-guess, have the size that they state, and are written back byte for byte.
for size in 5x5 10x10 15x15 20x12 7x25 30x30; do
  sgt-pattern --generate 25 "$size#ci" >"$SCRATCH/theirs.txt"
  nonoforge check - --json <"$SCRATCH/theirs.txt" >"$SCRATCH/verdicts.json"
  node -e '
    const [file, size] = process.argv.slice(1);
    const found = require(file).map(({ width, height, verdict }) => `${width}x${height} ${verdict}`);
    require("node:assert").deepStrictEqual(found, Array(25).fill(`${size} no-guess`));
  ' "$SCRATCH/verdicts.json" "$size"
  nonoforge export "$SCRATCH/theirs.txt" --format tatham --quiet --out "$SCRATCH/again-$size.txt"
  cmp "$SCRATCH/theirs.txt" "$SCRATCH/again-$size.txt"
done

# Given an ID, Pattern validates it and prints it again.
accepts() { [ "$(sgt-pattern --generate 1 "$1")" = "$1" ]; }
if accepts 3x1:1/0/1/1.1 2>/dev/null; then
  echo 'sgt-pattern accepted a broken ID, so its accepting ours would prove nothing' >&2
  exit 1
fi

nonoforge generate --count 30 --size 40x18 --seed ci --quiet --out "$SCRATCH/wide.json"
printf '%s\n' .................... .#################.. .................... >"$SCRATCH/bar.txt"
nonoforge pack "$SCRATCH/wide.json" "$SCRATCH/bar.txt" "$DATA"/puzzles/webpbn-*.non --quiet --out "$SCRATCH/ours.json"
nonoforge export "$SCRATCH/ours.json" --format tatham --quiet --out "$SCRATCH/ours.txt"
[ "$(wc -l <"$SCRATCH/ours.txt")" -eq 37 ]
while read -r id; do accepts "$id"; done <"$SCRATCH/ours.txt"
echo 'Pattern and nonoforge read each other: 150 of its IDs, 37 of ours'
