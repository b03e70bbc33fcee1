import { basename, dirname, join, parse } from 'node:path';
import sharp from 'sharp';
import { openImageAt } from '../../image/decode/decode.js';
import { findImages } from '../../image/decode/image-files.js';
import { wholeBox } from '../../image/raster.js';
import { messageOf, NonoforgeError } from '../../support/errors.js';
import { writeAtomically } from '../../support/files/atomic-file.js';
import { listFolder, statsOf } from '../../support/files/paths.js';
import { type LabelledFile, labelled } from '../convert/labels.js';

/** So many of a pack's names are enough to tell which folder is its own. */
const NAMES_SAMPLED = 20;

/** An image's file, and its slot where the file is a sheet. */
export interface SourceImage {
  readonly file: LabelledFile;
  readonly sprite?: number;
}

/** The images of one pack: the only files that the editor shows. */
export class Sources {
  private readonly byLabel: Map<string, LabelledFile>;

  private constructor(
    readonly files: LabelledFile[],
    /** Where dropped images go, so that `convert` finds them among the others. */
    private readonly home: string,
  ) {
    this.byLabel = new Map(files.map((file) => [file.label, file]));
  }

  /** All images of the folders given. Otherwise only those that `names` has, looked for near the pack. */
  static async find(pack: string, given: readonly string[], names: readonly string[]): Promise<Sources> {
    const own = `${pack.replace(/\.json$/i, '')}-images`;
    if (given.length > 0) {
      const inputs = statsOf(own)?.isDirectory() ? [...given, own] : given;
      const home = given.find((input) => statsOf(input)?.isDirectory()) ?? own;
      return new Sources(labelled(await findImages(inputs)), home);
    }
    // A pack may come from anyone, so its names lead nowhere but down.
    const wanted = [...new Set(names.map((name) => name.replace(/#\d+$/, '')))].filter(
      (name) => !name.split(/[\\/]/).includes('..'),
    );
    const holds = (folder: string, name: string): boolean => statsOf(join(folder, name))?.isFile() === true;
    const folders = (wanted.length === 0 ? [] : [dirname(pack), '.'].flatMap(withSubfolders))
      .map((folder) => ({ folder, hits: wanted.slice(0, NAMES_SAMPLED).filter((name) => holds(folder, name)).length }))
      .filter(({ hits }) => hits > 0)
      .sort((a, b) => b.hits - a.hits)
      .map(({ folder }) => folder);
    const files = wanted.flatMap((name) => {
      const folder = [...folders, own].find((each) => holds(each, name));
      return folder === undefined ? [] : { path: join(folder, name), name, label: name };
    });
    return new Sources(files, folders[0] ?? own);
  }

  named(name: string): SourceImage | undefined {
    const whole = this.byLabel.get(name);
    if (whole !== undefined) return { file: whole };
    const [, label, sprite] = /^(.+)#(\d+)$/.exec(name) ?? [];
    const file = this.byLabel.get(label);
    return file && { file, sprite: Number(sprite) };
  }

  /** Keeps a dropped image under a name that no other has, and gives that name. */
  async add(given: string, bytes: Uint8Array): Promise<string> {
    await openImageAt(bytes).catch((error) => {
      throw new NonoforgeError(`${given}: ${messageOf(error)}`);
    });
    const { name: stem, ext } = parse(
      basename(given.replace(/[\p{Cc}\\:*?"<>|#]/gu, '_')).replace(/^\.+/, '') || 'image',
    );
    let name = `${stem}${ext}`;
    for (let copy = 2; this.byLabel.has(name) || statsOf(join(this.home, name)); copy++) name = `${stem}-${copy}${ext}`;
    const file = { path: join(this.home, name), name, label: name };
    writeAtomically(file.path, bytes);
    this.files.push(file);
    this.byLabel.set(name, file);
    return name;
  }
}

function withSubfolders(folder: string): string[] {
  const inside = statsOf(folder)?.isDirectory() ? listFolder(folder).filter((entry) => !entry.isFile()) : [];
  return [folder, ...inside.map(({ name }) => join(folder, name))];
}

/** An image as WebP, upright. It is decoded here, since browsers read fewer formats and would run an SVG's scripts. */
export async function previewOf({ path }: LabelledFile, side: number): Promise<Buffer> {
  const image = await openImageAt(path);
  const { width, height, data } = await image.read(wholeBox(image), side);
  return sharp(data, { raw: { width, height, channels: 4 } })
    .resize(side, side, { fit: 'inside', kernel: 'nearest' })
    .webp({ quality: 88, effort: 0 })
    .toBuffer();
}
