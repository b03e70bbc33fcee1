# A newcomer's run: `npm start` on a fresh clone, and then every example in the README and the library's page.
source .ci/common.sh

git clone --quiet . "$SCRATCH/clone"
cd "$SCRATCH/clone"
BIN=$PWD/dist/cli/main.js
npm start | tee "$SCRATCH/start"
grep -q 'output/play.html' "$SCRATCH/start"
grep -q '^colour.json: puzzle 1 .* no-guess' "$SCRATCH/start"
grep -q '<script' output/play.html
[ -z "$(git status --porcelain)" ]

# Writes each block of a language in a page to its own file, and prints the names.
blocks() {
  awk -v fence="\`\`\`$2" -v name="$(basename "$1")" -v ending="$3" '
    /^```/ { inside = ($0 == fence); if (inside) print file = "example-" name "-" NR ending; next }
    inside { print > file }' "$1" | grep .
}

sessions=$(blocks README.md console .txt)
for session in $sessions; do
  source <(sed -n 's/^\$ //p' "$session") 2>&1 | diff <(grep -v '^\$ ' "$session") -
done

# `npm start` has run above, `npm test` is a step of its own, and browser.sh drives the editor, which runs until Ctrl-C.
scripts=$(blocks README.md sh .sh)
for script in $scripts; do source <(grep -Ev '^(npm (start|test)|nonoforge edit) ' "$script") >/dev/null; done

programs=$(blocks README.md js .js && blocks docs/library.md js .js)
for program in $programs; do node "$program" 2>&1 | tail -n 1; done
