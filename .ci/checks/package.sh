# The package as a stranger gets it, from a tarball and from a git URL, outside the checkout.
source .ci/common.sh
CHECKOUT=$PWD
PHOTOS=$(realpath "$DATA/photos")

works_when_installed_from() (
  cd "$(mktemp -d -p "$SCRATCH")"
  echo '{ "private": true, "type": "module" }' > package.json
  npm install --no-audit --no-fund "$1"
  installed() { node_modules/.bin/nonoforge "$@"; }

  # Enough puzzles that the workers start.
  installed generate --count 5000 --jobs 2 --seed ci --out many.json
  installed check many.json
  installed convert "$CHECKOUT/input-images" --strict --out images.json
  installed convert "$PHOTOS/coffee.png" --size 40 --strict --out photo.json
  grep -q '"cutout": *true' photo.json
  installed convert "$PHOTOS/astronaut.png" --strict --out portrait.json
  grep -q '"faces": *1' portrait.json
  grep -q 'Apache License' node_modules/nonoforge/dist/image/models/models.LICENSE
  installed export images.json --format html --out play.html
  installed export images.json --format pdf --out book.pdf
  grep -q '<script' play.html
  pdftotext book.pdf - | grep Heart
  installed daily --from 2027-01-01 --days 7 --seed ci --out calendar.json
  installed check calendar.json

  # The editor serves its page and the pack at the link that it prints.
  exec 3< <(exec node_modules/.bin/nonoforge edit calendar.json --no-open)
  editor=$!
  trap 'kill $editor' EXIT
  read -r link <&3
  node -e 'const text = async (path) => (await fetch(process.argv[1] + path)).text();
    Promise.all(["", "pack"].map(text)).then(([page, pack]) => {
      assert.match(page, /<script/);
      assert.equal(JSON.parse(pack).pack.items.length, 7);
    })' "$link"

  cat > use.ts <<'TS'
import { generate, type Puzzle, readPack } from 'nonoforge';
import { generatePuzzle } from 'nonoforge/core';

const { out } = await generate({ count: 1, seed: 'types' });
const first: Puzzle = (await readPack(out)).puzzles[0];
if (generatePuzzle({ seed: 'types' })?.id !== first.id) throw new Error('the two entry points disagree');
// @ts-expect-error This fails to compile if the types resolve to `any`.
first.passes;
TS
  "$CHECKOUT/node_modules/.bin/tsc" --strict --module nodenext --target es2022 use.ts
  node use.js

  # Without the optional runtime, photos are still converted, with one warning.
  rm -r node_modules/onnxruntime-node
  installed convert "$PHOTOS"/{coffee,parrots}.png --size 40 --strict --out plain.json 2>warnings
  [ "$(grep -c 'photos keep their backgrounds' warnings)" = 1 ]
)

tarball=$SCRATCH/$(npm pack --silent --pack-destination "$SCRATCH" | tail -n 1)
if tar -tzf "$tarball" | grep -Ev '^package/(dist/.*\.(c?js|d\.ts|css)|dist/image/models/[a-z0-9_-]+\.(onnx|bin|json|wasm|LICENSE)|dist/art/subjects/[a-z-]+\.json|dist/support/language/catalogues/[a-z]+\.json|examples/[a-z]+\.(json|yml)|docs/pack\.schema\.json|package\.json|README\.md|CHANGELOG\.md|LICENSE)$'; then
  echo 'The tarball holds the files above, which it does not need.' >&2
  exit 1
fi
works_when_installed_from "$tarball"

git clone --quiet "$CHECKOUT" "$SCRATCH/repository"
works_when_installed_from "git+file://$SCRATCH/repository"
