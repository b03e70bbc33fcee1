import { rmSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { rejectionSchema } from '../../formats/pack/schema.js';
import { packText } from '../../formats/pack/writer.js';
import type { ImageSettings } from '../../image/controls.js';
import { NonoforgeError } from '../../support/errors.js';
import { writeAtomically } from '../../support/files/atomic-file.js';
import { readJsonFile } from '../../support/files/json-file.js';
import { FileLock, withLock } from '../../support/files/lock.js';
import { statsOf } from '../../support/files/paths.js';
import { validate } from '../../support/validate.js';
import { type Drawn, type Opened, type Work, withWork } from '../../web/editor/work.js';
import { convertOne } from '../convert/convert-image.js';
import { rejectionIn } from '../convert/convert-task.js';
import { ImageFixes } from '../convert/settings.js';
import { exportPuzzles } from '../export/export.js';
import { closedDays, daysOff, makeDay } from './days.js';
import { outcomeOf } from './outcome.js';
import { save } from './save.js';
import type { SourceImage } from './sources.js';
import { type Options, readStored, type Stored, stampOf } from './stored.js';

const rejection = rejectionSchema.optional();
/** Puzzles and entries are checked where they are used, by the code that checks them in files. */
const workSchema = z.object({
  stamp: z.string(),
  unsaved: z.boolean(),
  changes: z.array(z.looseObject({ key: z.string(), image: z.string().optional(), rejection })),
  order: z.array(z.string()).optional(),
});

const NO_WORK: Work = { stamp: '', unsaved: false, changes: [] };
const draftOf = ({ pack }: Options): string => `${pack}.draft`;
const imagesIn = ({ changes }: Work): string[] => changes.flatMap(({ image }) => image ?? []);

/** One pack, open for editing. The work on it is written to a draft at every change, and to the pack only by `save`. */
export class Session {
  private revision = 0;

  private constructor(
    private readonly options: Options,
    readonly draftLock: FileLock,
    public stored: Stored,
    private work: Work,
  ) {}

  static async open(options: Options): Promise<Session> {
    const draft = draftOf(options);
    const onWait = (): void => options.onWarning(`${options.pack} is open in another editor. Waiting for that to end.`);
    const lock = await FileLock.acquire(draft, { signal: options.signal, onWait });
    try {
      const work = statsOf(draft) ? validate(workSchema, await readJsonFile(draft), draft) : NO_WORK;
      return new Session(options, lock, await readStored(options, imagesIn(work)), work);
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  /** The file as it is now, with the work on it. */
  async opened(): Promise<Opened> {
    const { options } = this;
    if (this.stored.stamp !== (await stampOf(options))) this.stored = await readStored(options, imagesIn(this.work));
    const { stored } = this;
    const { name, stamp, items, tiers, usual, isCalendar } = stored;
    if (!this.work.unsaved) this.work = { ...this.work, stamp };
    const days = isCalendar && { closedDays: closedDays(stored, options), daysOff: await daysOff(stored, options) };
    return { pack: { name, stamp, items, tiers, usual, ...days }, work: this.work, revision: this.revision };
  }

  /** Takes the page's work, which must follow on from the revision that is here. Gives the next. */
  keep(work: unknown, revision: number): number {
    if (revision !== this.revision) throw new NonoforgeError('Another tab has changed this pack; reload this one');
    const checked = validate(workSchema, work, 'the work');
    if (checked.changes.length === 0 && !checked.unsaved) rmSync(draftOf(this.options), { force: true });
    else writeAtomically(draftOf(this.options), JSON.stringify(checked));
    this.work = checked;
    return ++this.revision;
  }

  async save(): Promise<Opened> {
    const saved = await withLock(this.options.pack, this.options, (run) => save(this.stored, this.work, run));
    if (saved !== undefined) this.keep({ ...NO_WORK, changes: saved.setAside }, this.revision);
    return { ...(await this.opened()), notice: saved?.notice ?? 'Nothing was saved, since the file has changed.' };
  }

  /** What `convert` would give for an image, were this its entry. */
  async draw({ file, sprite }: SourceImage, entry: ImageSettings, signal: AbortSignal): Promise<Drawn> {
    const { settings, plan, sources } = this.stored;
    const { key } = new ImageFixes(settings, sources.files, plan).forImage(file.label, sprite).own;
    const fixes = new ImageFixes({ ...settings, [key]: { ...entry, skip: false } }, sources.files, plan);
    const [made, ...others] = await convertOne(file, fixes, { ...this.options, sprite, signal });
    if (made === undefined) throw new NonoforgeError(`${file.label}: the sheet has no sprite ${sprite}`);
    if (others.length === 0 && 'puzzle' in made) return { puzzle: made.puzzle, frame: made.crop };
    if (others.length === 0 && 'reason' in made) return { rejection: rejectionIn(made) };
    throw new NonoforgeError(`${file.label}: a whole sheet or mosaic is made by convert, so run that again`);
  }

  makeDay(date: string): Promise<Puzzle[]> {
    return inScratch((scratch) => makeDay(date, this.stored, this.work, this.options, scratch));
  }

  /** The page that `export` would make of one item alone. */
  async playable(key: string): Promise<string> {
    const item = withWork(this.stored.items, this.work).find((each) => each.key === key);
    const { puzzle, unfinished } = item ? outcomeOf(item, this.stored) : { puzzle: undefined, unfinished: true };
    if (puzzle === undefined || unfinished) throw new NonoforgeError('Only a proven puzzle can be played');
    return inScratch(async (scratch) => {
      const [input, out] = ['puzzle.json', 'page.html'].map((name) => join(scratch, name));
      await writeFile(input, packText({}, [{ ...puzzle, date: undefined, mosaic: undefined }]));
      await exportPuzzles({ input, out, jobs: 1 });
      return readFile(out, 'utf8');
    });
  }
}

async function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'nonoforge-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
