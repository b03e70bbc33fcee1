import { linkSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { seededRandom } from '../../src/support/random.js';
import { type Measured, printTable, takingTurns, timeNode } from './measure.js';

const WIDTH = 4000;
const HEIGHT = 3000;
/** The rest are links to these. A repeat is found only once it is converted, so it takes as long. */
const DISTINCT = 24;
const COUNT = { few: 50, many: 250 };
const ROUNDS = 3;

/** Shrinks a folder as a gallery would: on all cores, with sharp's defaults. */
const THUMBNAILS = `
  import { readdirSync } from 'node:fs';
  import { availableParallelism } from 'node:os';
  import pLimit from 'p-limit';
  import sharp from 'sharp';
  const folder = process.argv[1];
  const shrink = (name) => sharp(folder + '/' + name).resize(256, 256, { fit: 'inside' }).toBuffer();
  await pLimit(availableParallelism()).map(readdirSync(folder), shrink);`;

/** Times `convert` on photos of 12 megapixels against sharp's thumbnails. $PHOTOS names the folder that they are made from, and $EARLIER may name a built earlier release to compare with. */
export default async function photos(scratch: string): Promise<void> {
  const made = join(scratch, 'made');
  await makePhotos(process.env.PHOTOS ?? join(process.env.DATA ?? '../shared/data', 'photos'), made);
  const [few, many] = [COUNT.few, COUNT.many].map((count) => {
    const folder = join(scratch, String(count));
    mkdirSync(folder);
    for (let index = 0; index < count; index++)
      linkSync(join(made, `${index % DISTINCT}.jpg`), join(folder, `${index}.jpg`));
    return folder;
  });

  const out = join(scratch, 'photos.json');
  const convert =
    (folder: string, release = '.') =>
    (): Measured =>
      timeNode([
        join(release, 'dist/cli/main.js'),
        'convert',
        folder,
        '--size',
        '40',
        '--quiet',
        '--force',
        '--out',
        out,
      ]);
  const thumbnails = (): Measured => timeNode(['--input-type=module', '--eval', THUMBNAILS, few]);
  const { EARLIER } = process.env;
  const [alone, ours, earlier] = takingTurns(
    [thumbnails, convert(few), ...(EARLIER ? [convert(few, EARLIER)] : [])],
    ROUNDS,
  );
  const row = (name: string, count: number, { seconds, megabytes }: Measured): (string | number)[] => [
    name,
    count,
    seconds.toFixed(1),
    `${(seconds / count / (alone.seconds / COUNT.few)).toFixed(2)}×`,
    Math.round(megabytes),
  ];
  printTable(
    ['12-megapixel JPEGs', 'photos', 'seconds', 'time against sharp', 'peak MB'],
    [
      row('sharp, to 256 pixels', COUNT.few, alone),
      row('convert --size 40', COUNT.few, ours),
      row('convert --size 40', COUNT.many, convert(many)()),
      ...(EARLIER ? [row('the same, the earlier release', COUNT.few, earlier)] : []),
    ],
  );
}

/** Enlarges a different part of a photo each time, and adds a sensor's grain, without which a JPEG is far quicker to decode than a camera's. */
async function makePhotos(from: string, folder: string): Promise<void> {
  mkdirSync(folder);
  const sources = readdirSync(from).sort();
  const random = seededRandom('photos');
  const grain = new Uint8Array(WIDTH * HEIGHT).map(() => 128 + 14 * (random() - random()));
  for (let index = 0; index < DISTINCT; index++) {
    const spare = 40 * Math.floor(index / sources.length);
    await sharp(join(from, sources[index % sources.length]))
      .resize(WIDTH + 2 * spare, HEIGHT + 2 * spare)
      .extract({ left: spare, top: spare, width: WIDTH, height: HEIGHT })
      .composite([
        { input: Buffer.from(grain.buffer), raw: { width: WIDTH, height: HEIGHT, channels: 1 }, blend: 'overlay' },
      ])
      .jpeg({ quality: 92, optimiseCoding: false })
      .toFile(join(folder, `${index}.jpg`));
  }
}
