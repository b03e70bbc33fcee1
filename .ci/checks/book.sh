# The book, as a PDF reader and a print-on-demand service see it.
source .ci/common.sh
CJK_FONT=${CJK_FONT:-/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf}

puzzle() { printf 'title "%s"\nby "Zoë"\nwidth 3\nheight 1\ngoal "%s"\nrows\n%s\ncolumns\n%s\n' "$1" "$2" "$3" "$(fold -w1 <<<"$2")"; }
# One line a page.
pages() { pdftotext -raw "$1" - | tr '\n\f' ' \n'; }
# A vector book: no images, and no font that the reader must supply.
self_contained() {
  [ "$(pdfimages -list "$1" | wc -l)" = 2 ]
  [ "$(pdffonts "$1" | tail -n +3 | grep -vc ' yes yes yes')" = 0 ]
}
# FILE WIDTH HEIGHT, in points: the size of every page, whole leaves, and no ink in Amazon KDP's margins.
bindable() {
  self_contained "$1"
  [ "$(pdfinfo -l 9999 "$1" | grep 'Page .*size:' | grep -vc " $2 x $3 pts")" = 0 ]
  mkdir "$1.pages"
  pdftoppm -gray -r 48 "$1" "$1.pages/page"
  node --input-type=module - "$1.pages" <<'EOF'
import { readdirSync, readFileSync } from 'node:fs';
const folder = process.argv[2];
const names = readdirSync(folder).sort();
if (names.length < 24 || names.length % 2) throw new Error(`${folder}: ${names.length} pages`);
const inside = 48 * (0.375 + 0.125 * [150, 300, 500, 700].filter((most) => names.length > most).length);
const outside = 48 * 0.25;
const nearest = [Infinity, Infinity];
names.forEach((name, index) => {
  const file = readFileSync(`${folder}/${name}`);
  const [width, height] = file.toString('latin1', 3, 20).split(/\s/).map(Number);
  const levels = file.subarray(-width * height);
  for (let at = 0; at < levels.length; at++) {
    if (levels[at] === 255) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    const fromSpine = index % 2 === 0 ? x : width - 1 - x;
    nearest[index % 2] = Math.min(nearest[index % 2], fromSpine);
    if (fromSpine < inside || Math.min(width - 1 - fromSpine, y, height - 1 - y) < outside)
      throw new Error(`${folder}/${name}: ink in the margin at ${x}, ${y}`);
  }
});
if (!(Math.abs(nearest[0] - nearest[1]) <= 2)) throw new Error(`${folder}: the margins are not mirrored: ${nearest}`);
console.log(`${names.length} pages, ink from ${(Math.min(...nearest) / 48).toFixed(2)} in of the spine`);
EOF
}
# FILE: no bookmarks or metadata, and its smallest type, finest line and palest grey, as its pages' own operators give them.
printable() {
  if pdfinfo "$1" | grep -E '^(Title|Author|Creator|Producer|CreationDate):|^Metadata Stream: +yes' || grep -a /Outlines "$1"; then exit 1; fi
  node --input-type=module - "$1" <<'EOF'
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
const file = readFileSync(process.argv[2], 'latin1');
const pages = [...file.matchAll(/\/Contents (\d+) 0 R/g)].map(([, object]) => {
  const start = file.indexOf('stream\n', file.indexOf(`\n${object} 0 obj`)) + 'stream\n'.length;
  return inflateSync(Buffer.from(file.slice(start, file.indexOf('\nendstream', start)), 'latin1')).toString('latin1');
}).join('\n');
const values = (operator) => [...new Set([...pages.matchAll(operator)].map(([, value]) => Number(value)))];
const type = Math.min(...values(/ ([\d.]+) Tf$/gm));
const line = Math.min(...values(/^([\d.]+) w$/gm));
const grey = Math.min(...values(/^(0\.\d+) \1 \1 scn$/gm).map((level) => 100 - 100 * level));
console.log(`type from ${type} points, lines from ${line}, greys from ${grey.toFixed(1)}%`);
if (![type, line, grey].every(Number.isFinite) || type < 7 || line < 0.75 || grey < 10) process.exit(1);
EOF
}

puzzle 'Kůň Ελπίδα Сердце' 110 2 >"$SCRATCH/own.non"
nonoforge pack "$SCRATCH/own.non" "$DATA"/puzzles/webpbn-*.non --quiet --out "$SCRATCH/pack.json"
nonoforge export "$SCRATCH/pack.json" --paper letter --out "$SCRATCH/book.pdf"
pdfinfo "$SCRATCH/book.pdf" | grep 'Page size:.*letter'
pages "$SCRATCH/book.pdf" >"$SCRATCH/pages"
grep -v 'Solutions [0-9]' "$SCRATCH/pages" >"$SCRATCH/front"
for text in 'Kůň Ελπίδα Сердце' 'by Zoë' 'Dancer' 'Jan Wolter'; do
  grep -q "Solutions [0-9].*$text" "$SCRATCH/pages"
  if grep -q "$text" "$SCRATCH/front"; then echo "\"$text\" appears before the solutions" >&2; exit 1; fi
done
self_contained "$SCRATCH/book.pdf"

# This font has no Latin letters or digits.
nonoforge export "$DATA/as-saved/fuji.non" --font "$CJK_FONT" --out "$SCRATCH/fuji.pdf"
pages "$SCRATCH/fuji.pdf" | grep '1\. *富士山'
self_contained "$SCRATCH/fuji.pdf"

nonoforge daily --from 2027-01-01 --days 100 --seed a-secret-seed --quiet --out "$SCRATCH/days.json"
nonoforge export "$SCRATCH/days.json" --from 2027-01-03 --until 2027-01-10 --out "$SCRATCH/days.pdf"
pdftotext "$SCRATCH/days.pdf" "$SCRATCH/days.txt"
grep -q 'Sun 10 Jan 2027' "$SCRATCH/days.txt"
if grep ' 2 Jan\|11 Jan\|a-secret-seed' "$SCRATCH/days.txt"; then exit 1; fi

nonoforge export "$SCRATCH/days.json" --interior --paper 6x9in --author 'Zoë Setter' --out "$SCRATCH/interior.pdf"
bindable "$SCRATCH/interior.pdf" 432 648
pages "$SCRATCH/interior.pdf" >"$SCRATCH/pages"
page() { sed -n "$1p" "$SCRATCH/pages"; }
page 2 | grep -q '© Zoë Setter'
page 4 | grep -q 'A worked example'
for section in Easy Medium Hard Expert Solutions; do
  start=$(page 3 | grep -oP "$section \K\d+")
  [ $((start % 2)) = 1 ]
  page "$start" | grep -q "$section"
done
answers=$(page 6 | grep -oP 'on pages? \K\d+')
page "$answers" | grep -q 'Solutions 1\. '

nonoforge export "$SCRATCH/days.json" --language de --interior --paper 6x9in --author 'Zoë Setter' --out "$SCRATCH/german.pdf"
bindable "$SCRATCH/german.pdf" 432 648
pages "$SCRATCH/german.pdf" >"$SCRATCH/pages"
page 1 | grep -q '100 Rätsel.* 1\. Januar 2027'
page 3 | grep -q 'Inhalt.*Leicht.*Mittel.*Schwer.*Profi.*Lösungen'
grep -q 'Lösungen 1\. ' "$SCRATCH/pages"
if grep -wE 'the|and|Puzzles?|Solutions?|Easy|Chapter|page|Sun|January' "$SCRATCH/pages" || grep '�' "$SCRATCH/pages"; then exit 1; fi

for size in 15 30; do
  nonoforge generate --count 6 --size $size --colours 5 --seed print --quiet --out "$SCRATCH/colour-$size.json"
  for ink in '' --black; do
    nonoforge export "$SCRATCH/colour-$size.json" --interior --paper 6x9in $ink --author 'Zoë Setter' --out "$SCRATCH/colour-$size$ink.pdf"
    printable "$SCRATCH/colour-$size$ink.pdf"
    bindable "$SCRATCH/colour-$size$ink.pdf" 432 648
  done
done

# Large print enlarges the clues too. This gives the commonest height of a number in a book, in whole points.
clue_height() {
  nonoforge export "$SCRATCH/fifteens.json" --paper 6x9in "$@" --quiet --out "$SCRATCH/fifteens.pdf"
  pdftotext -bbox "$SCRATCH/fifteens.pdf" - |
    awk -F'"' '/>[0-9]+</ { if (++seen[height = int($8 - $4)] > seen[most]) most = height } END { print most }'
}
nonoforge generate --count 12 --size 15 --tier easy --seed print --quiet --out "$SCRATCH/fifteens.json"
usual=$(clue_height)
[ "$(clue_height --large-print)" -ge $((usual * 5 / 4)) ]

# A mosaic of two tiles, one of which has a single colour.
node - "$SCRATCH/mosaic.json" <<'EOF'
const tile = (column, fields) => ({
  id: 'unhashed', width: 2, height: 1, difficulty: { tier: 'easy', passes: 1 }, source: { kind: 'imported' },
  mosaic: { name: 'Flag', columns: 2, rows: 1, places: [[column, 0]] }, ...fields,
});
const puzzles = [
  tile(0, { palette: ['#ff0000', '#0000ff'], rows: [[1, 1]], rowColors: ['ab'], columns: [[1], [1]], columnColors: ['a', 'b'], solution: ['ab'] }),
  tile(1, { rows: [[1]], columns: [[], [1]], solution: ['.#'], reveal: { palette: ['#ffffff', '#0000ff'], grid: ['01'] } }),
];
require('node:fs').writeFileSync(process.argv[2], JSON.stringify({ format: 'nonoforge-pack', version: 2, puzzles }));
EOF
nonoforge export "$SCRATCH/mosaic.json" --out "$SCRATCH/mosaic.pdf"
pages "$SCRATCH/mosaic.pdf" >"$SCRATCH/pages"
page 3 | grep -q 'Mosaic 1 · Puzzles 1–2'
page 4 | grep -q 'Row 1, column 2 of the mosaic on page 3 · filled cells = blue'
page 5 | grep -q 'Mosaic 1: Flag'

# The hard cases: a thick book, large print, turned and divided puzzles, long credits, and colour in black.
nonoforge pack "$SCRATCH"/{days,pack}.json "$DATA/colour-puzzles/look_sharp.xml" --quiet --out "$SCRATCH/all.json"
nonoforge export "$SCRATCH/all.json" --interior --paper 5x8in --large-print --black --until 2027-02-15 --out "$SCRATCH/large.pdf" \
  --title 'Donaudampfschifffahrtsgesellschaftsrätsel für lange Winterabende'
bindable "$SCRATCH/large.pdf" 360 576
printable "$SCRATCH/large.pdf"
pages "$SCRATCH/large.pdf" >"$SCRATCH/pages"
grep -q 'colours may touch' "$SCRATCH/pages"
