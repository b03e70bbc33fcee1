// Writes the sheets for the marking and matching tests of portraits in docs/images.md, and their keys:
//   npx tsx scripts/naming/portrait-sheets.ts SEED PHOTOS PICTURES-BY-PEOPLE.txt COLOURS FOLDER
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { designOf } from '../../src/core/puzzle/design.js';
import { type AnyPicture, parsePicture, pictureOfSolution } from '../../src/core/puzzle/picture.js';
import { convert, readPack } from '../../src/index.js';
import { seededRandom, shuffled } from '../../src/support/random.js';
import { TILE, writeNamingSheets } from './sheet.js';

const [PER_SHEET, COLUMNS, LABEL] = [20, 5, 30];
const [seed, photos, peoples, colours, folder] = process.argv.slice(2);
if (folder === undefined)
  throw new Error('usage: portrait-sheets.ts SEED PHOTOS PICTURES-BY-PEOPLE.txt COLOURS FOLDER');

const random = seededRandom(seed);
async function writeShuffled(name: string, grids: readonly { answer: string; picture: AnyPicture }[]): Promise<void> {
  const mixed = shuffled(random, grids);
  await writeFile(join(folder, `${name}.tsv`), mixed.map(({ answer }, at) => `${at + 1}\t${answer}\n`).join(''));
  await writeNamingSheets(
    mixed.map(({ picture }) => picture),
    join(folder, name, 'grids'),
    PER_SHEET,
  );
}

await mkdir(folder, { recursive: true });
const { out } = await convert({ inputs: [photos], colours, out: join(folder, 'portraits.json'), jobs: 1 });
const { puzzles } = await readPack(out);
const portraits = puzzles.map((puzzle, at) => ({
  answer: String.fromCharCode(65 + at),
  picture: pictureOfSolution(puzzle.solution, designOf(puzzle)),
}));
const yardstick = (await readFile(peoples, 'utf8')).trim().split('\n\n');
await writeShuffled('marking', [
  ...portraits,
  ...yardstick.map((rows) => ({ answer: 'people', picture: parsePicture(rows.split('\n')) })),
]);
await writeShuffled('matching', portraits);

const pitch = TILE + LABEL;
const tiles = await Promise.all(
  puzzles.map(async ({ source }, at) => {
    const [left, top] = [pitch * (at % COLUMNS), pitch * Math.floor(at / COLUMNS)];
    const photo = sharp(join(photos, source.file ?? ''), { autoOrient: true }).resize(TILE, TILE, { fit: 'inside' });
    const label = `<svg width="${TILE}" height="${LABEL}"><text y="24" font-size="20">${portraits[at].answer}</text></svg>`;
    return [
      { input: Buffer.from(label), left, top },
      { input: await photo.toBuffer(), left, top: top + LABEL },
    ];
  }),
);
const size = { width: pitch * COLUMNS, height: pitch * Math.ceil(puzzles.length / COLUMNS) };
await sharp({ create: { ...size, channels: 3, background: '#fff' } })
  .composite(tiles.flat())
  .toFile(join(folder, 'matching', 'photos.png'));
console.log(`Give one viewer only ${join(folder, 'marking')}, and another only ${join(folder, 'matching')}`);
