# Follows docs/levels.md, with a sprite sheet and an icon folder made from Twemoji.
source .ci/common.sh
PAGE=$PWD/docs/levels.md
ICONS=$PWD/node_modules/@twemoji/svg

mkdir -p "$SCRATCH"/icons/{animals,food}
cp "$ICONS"/{1f407,1f408,1f40c,1f418,1f422,1f986}.svg "$SCRATCH/icons/animals"
cp "$ICONS"/{1f34e,1f350}.svg "$SCRATCH/icons/food"
cp "$ICONS/1f42f.svg" "$SCRATCH/finale.svg"
node --input-type=module -e 'import sharp from "sharp";
  const [icons, out] = process.argv.slice(1);
  const sprites = ["1f427", "1f41f", "1f415", "1f413", "1f42a", "1f433", "1f98b"].map(async (name, slot) => ({
    input: await sharp(`${icons}/${name}.svg`).resize(15, 15).toBuffer(),
    left: 1 + 16 * (slot % 4),
    top: 1 + 16 * Math.floor(slot / 4),
  }));
  const sheet = sharp({ create: { width: 65, height: 33, channels: 4, background: "#0000" } });
  await sheet.composite(await Promise.all(sprites)).toFile(out);
' "$ICONS" "$SCRATCH/sprites.png"

cd "$SCRATCH"
blocks() { awk -v fence="\`\`\`$1" '/^```/ { inside = ($0 == fence); next } inside' "$PAGE"; }
blocks json >levels.json
source <(blocks sh)

node -e 'const read = (name) => JSON.parse(fs.readFileSync(name)).puzzles;
  const [levels, tiles] = [read("animals.json"), read("finale.json")];
  const campaign = read("campaign.json");
  assert.deepEqual([campaign.length, campaign[0].width, campaign.at(-1).width], [300, 5, 20]);
  assert(new Set(campaign.map(({ title }) => title)).size >= 285);
  assert.equal(read("sprites.json").length, 7);
  assert.equal(levels.length, 7 + 6 + 9);
  assert([...levels, ...tiles].every(({ width, height }) => width === 15 && height === 15));
  assert.equal(levels.filter(({ license }) => license === "CC-BY-4.0").length, 6);
  assert(levels.some(({ title }) => title === "Penguin"));
  assert(levels[0].difficulty.tier === "easy" && levels.at(-1).difficulty.tier !== "easy");
  assert(tiles.length >= 8 && tiles.every(({ mosaic, reveal }) => mosaic.columns === 4 && mosaic.rows === 3 && reveal));
'
