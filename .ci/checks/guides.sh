# Follows docs/daily.md and docs/photos.md from top to bottom. browser.sh drives the editor, and tuning.sh follows the third guide.
source .ci/common.sh
DOCS=$PWD/docs
mkdir "$SCRATCH/holiday"
cp "$DATA"/photos/{astronaut,coffee,parrots}.png "$SCRATCH/holiday"
cd "$SCRATCH"

blocks() { awk -v fence="\`\`\`$2" '/^```/ { inside = ($0 == fence); next } inside' "$DOCS/$1" | grep -v '^nonoforge edit '; }

blocks daily.md json >schedule.json
# The reader puts in dates of their own, which have not come yet.
source <(blocks daily.md sh | sed "s/--redo [0-9,-]*/--redo $(date -d '+9 days' +%F),$(date -d '+14 days' +%F)/")
source <(blocks photos.md sh)

nonoforge check --quiet private/calendar.json public/daily album.json
node -e 'const read = (name) => JSON.parse(fs.readFileSync(name));
  const { puzzles, recipe } = read("private/calendar.json");
  assert(puzzles.length >= 365 && puzzles.some(({ palette }) => palette));
  assert.equal(recipe.redone.length, 2);
  assert(!puzzles.some(({ source }) => ["devil", "beer"].includes(source.subject)));
  assert.equal(read("album.json").puzzles.filter(({ palette }) => palette).length, 3);
  for (const file of ["trial.html", "private/year.html", "public/index.html", "holiday.html", "album.html", "album.pdf"])
    assert(fs.statSync(file).size > 0);
'
