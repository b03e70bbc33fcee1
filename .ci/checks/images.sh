# Images as people's devices save them, the shared photos, and the targets for icon sets.
source .ci/common.sh
AWKWARD=$DATA/awkward-images

# Prints the first puzzle's rows, or the first rejection's message.
outcome() {
  node -p 'const { puzzles: [puzzle], rejected } = JSON.parse(fs.readFileSync(process.argv[1]));
    puzzle ? puzzle.solution.join(" ") : rejected[0].message' "$SCRATCH/one.json"
}
convert_one() { nonoforge convert "${FROM:-$AWKWARD}/$1" --size "$2" --quiet --out "$SCRATCH/one.json"; }
nearly_same() {
  node -e 'const [name, clean, other] = process.argv.slice(1);
    const differing = [...clean].filter((cell, index) => cell !== other[index]).length;
    assert(other.length === clean.length, `${name} gives another grid than the clean file`);
    assert(differing <= 0.03 * clean.replaceAll(" ", "").length, `${name} differs in ${differing} cells`);
  ' "$@"
}

for size in 20 30; do
  convert_one plain.jpg $size
  plain=$(outcome)
  for file in cmyk.jpg sixteen-bit.tif windows.bmp phone.heic "$(basename "$AWKWARD"/*progressive*)" phone-named.jpeg \
    exif-rotated.jpg animated.gif white-on-transparent.png light-on-dark.jpg wide-margins.png; do
    convert_one "$file" $size
    nearly_same "$file" "$plain" "$(outcome)"
  done
done

convert_one pixel-heart-x32.png 20
[ "$(outcome)" = '.#.#. ##### ##### .###. ..#..' ]

for file in blank.png empty.png truncated.jpg web-page.png; do
  status=0
  convert_one $file 20 || status=$?
  [ $status = 1 ]
  outcome >>"$SCRATCH/messages"
done
[ "$(sort -u "$SCRATCH/messages" | wc -l)" = 4 ]
grep -q 'ends early' "$SCRATCH/messages"

# The rest of the files that were saved awkwardly. Each gives the puzzle of a clean file, or has the shape described.
FROM=$DATA/as-saved
holds() {
  convert_one "$1" 20
  node -e "const rows = process.argv[1].split(' '); assert($2, rows.join('\n'))" "$(outcome)"
}
shape_of() { convert_one "$1" 20 >/dev/null && outcome | tr ' ' '\n' | uniq; }
boot=$(shape_of boot.png)
for file in boot-v5.bmp huge-viewbox.svg; do [ "$(shape_of $file)" = "$boot" ]; done
holds tiny-viewbox.svg 'rows.length === 20 && rows[10] === "#".repeat(20) && /^\.{6,}#+\.{6,}$/.test(rows[0])'
holds primary-is-T.heic '/^#+$/.test(rows[0]) && /^\.+#+\.+$/.test(rows.at(-1))'
convert_one no-end-marker.jpg 20
unended=$(outcome)
{ cat "$FROM/no-end-marker.jpg"; printf '\xff\xd9'; } >"$SCRATCH/ended.jpg"
FROM=$SCRATCH convert_one ended.jpg 20
[ "$(outcome)" = "$unended" ]

for size in 30 40; do
  nonoforge convert "$DATA/photos" --size $size --strict --out "$SCRATCH/photos.json" | tee "$SCRATCH/summary"
  grep -q 'Kept 12 puzzles' "$SCRATCH/summary"
  nonoforge check "$SCRATCH/photos.json"
done

# People are drawn as portraits with no options, and no animal is taken for one.
nonoforge convert "$DATA/people" --out "$SCRATCH/people.json"
nonoforge check "$SCRATCH/people.json"
[ "$(grep -c '"faces":' "$SCRATCH/people.json")" -ge 19 ]
nonoforge convert "$DATA"/everyday-photos/{beagle,briard,dandie-dinmont,guenon,jaguar}.jpg "$DATA/photos/cat.png" \
  --strict --out "$SCRATCH/animals.json"
[ "$(grep -c '"faces":' "$SCRATCH/animals.json")" = 0 ]

npx --no-install tsx scripts/measure-icons.ts
