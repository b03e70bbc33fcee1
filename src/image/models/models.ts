import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import pLimit, { type LimitFunction } from 'p-limit';
import sharp from 'sharp';
import type { Size } from '../../core/puzzle/size.js';
import { messageOf, NonoforgeError } from '../../support/errors.js';
import { type JobOptions, jobCount } from '../../support/jobs/job.js';
import type { Field } from '../field.js';
import { type Box, partIn, type Raster, wholeBox } from '../raster.js';
import type { Find } from './face-finder.js';
import type { Answer, Question } from './model-process.js';

/** Each holds models of its own. */
const MOST_PROCESSES = 4;
/** A small young heap, and a C library that hands freed memory back, save each process about 35 MB. */
const LEAN = { flags: ['--max-semi-space-size=1'], env: { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '262144' } };
/** The program and its models are in dist/, also where tests and scripts run this module from its source. */
const PROGRAM = fileURLToPath(new URL('../../../dist/image/models/model-process.js', import.meta.url));

/** It ends the run: the photo is not at fault, and without its cut-out would give another puzzle. */
export class ModelFailure extends NonoforgeError {}

/** What a photo asks of the models. */
export type PhotoModels = Pick<Models, 'mask' | 'faces'>;

const firstLine = (text: string): string => text.split('\n')[0];

/** Only a process at work keeps the caller's alive. */
function hold(child: ChildProcess, how: 'ref' | 'unref'): ChildProcess {
  child[how]();
  child.channel?.[how]();
  return child;
}

/**
 * Runs the models, in processes that start only when a photo first needs them. Threads won't do: the runtime shares
 * state between them, and corrupts the heap when one of them ends.
 */
export class Models {
  private readonly inTurn: LimitFunction;
  private readonly idle: ChildProcess[] = [];
  private readonly busy = new Set<ChildProcess>();
  private isClosed = false;
  /** What to tell the user, once the runtime has failed to load. */
  missing: string | undefined;

  constructor(
    job: JobOptions,
    private readonly program = PROGRAM,
  ) {
    this.inTurn = pLimit(Math.min(jobCount(job), MOST_PROCESSES));
  }

  /** How likely each place is to be the subject's, on a square stretched over the raster. Undefined without the runtime. */
  async mask(raster: Raster, side: number): Promise<Field | undefined> {
    if (this.missing !== undefined) return undefined;
    const answer = await this.ask('mask', await resized(raster, { width: side, height: side }));
    if (answer && 'noRuntime' in answer) this.missing = withoutRuntime(firstLine(answer.noRuntime));
    return answer && 'width' in answer ? answer : undefined;
  }

  /** The faces in a part of a raster, seen at `side` pixels, in the raster's own pixels. */
  async faces(wanted: 'faces' | 'landmarks', raster: Raster, part: Box, side: number): Promise<Find[]> {
    const scale = side / Math.max(part.width, part.height);
    const size = { width: Math.round(scale * part.width) || 1, height: Math.round(scale * part.height) || 1 };
    const answer = await this.ask(wanted, await resized(raster, size, part));
    return (Array.isArray(answer) ? answer : []).map(({ score, box, points }) => ({
      score,
      box: partIn(part, box, size),
      points: points.map(([x, y]) => [part.left + x / scale, part.top + y / scale]),
    }));
  }

  /** The same models, for a caller that stops asking once its signal aborts. */
  until(signal: AbortSignal | undefined): PhotoModels {
    return {
      mask: (...asked) => signal?.throwIfAborted() ?? this.mask(...asked),
      faces: (...asked) => signal?.throwIfAborted() ?? this.faces(...asked),
    };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const killed = [...this.busy, ...this.idle.splice(0)].filter((child) => hold(child, 'ref').kill());
    await Promise.all(killed.map((child) => new Promise((ended) => child.once('exit', ended))));
  }

  /** The system may kill a process at work or at rest, so a new one gets a second try. */
  private async ask(wanted: Question['wanted'], raster: Raster): Promise<Answer | undefined> {
    const question = { wanted, raster };
    try {
      return await this.inTurn(() => this.askOne(question, this.idle).catch(() => this.askOne(question, [])));
    } catch (error) {
      if (this.isClosed) return undefined;
      const failed = `the models that look at photos failed, and again when restarted (${firstLine(messageOf(error))})`;
      throw new ModelFailure(`${failed}; if memory is short, try fewer --jobs`);
    }
  }

  private async askOne(question: Question, ready: ChildProcess[]): Promise<Answer | undefined> {
    if (this.isClosed) return undefined;
    const child = hold(ready.pop() ?? this.start(), 'ref');
    this.busy.add(child);
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        child.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
        child.on('message', resolve).on('error', reject);
        child.on('exit', (code, signal) => reject(new Error(`its process ended with ${signal ?? code}`)));
        child.send(question);
      });
      if ('failure' in answer) throw new Error(answer.failure);
      if (this.isClosed) child.kill();
      else this.idle.push(hold(child, 'unref'));
      return answer;
    } catch (error) {
      child.kill();
      throw error;
    } finally {
      this.busy.delete(child);
    }
  }

  /** Detached, so that a terminal's Ctrl-C is the caller's to handle. It ends by itself once the caller is gone. */
  private start(): ChildProcess {
    return fork(this.program, {
      execArgv: LEAN.flags,
      env: { ...process.env, ...LEAN.env },
      serialization: 'advanced',
      stdio: 'ignore',
      detached: true,
    });
  }
}

function withoutRuntime(cause: string): string {
  const needs = 'it needs glibc on Linux, which Alpine lacks, and the Visual C++ runtime on Windows';
  const remedy = cause.includes("Cannot find module 'onnxruntime-node'") ? 'install it' : `${needs}. Provide that`;
  return `photos keep their backgrounds, since the optional package onnxruntime-node can't run here (${cause}); ${remedy}, or pass --cutout off`;
}

async function resized(raster: Raster, { width, height }: Size, part = wholeBox(raster)): Promise<Raster> {
  const [left, top] = [Math.floor(part.left), Math.floor(part.top)];
  const data = await sharp(raster.data, { raw: { width: raster.width, height: raster.height, channels: 4 } })
    .extract({ left, top, width: Math.floor(part.width) || 1, height: Math.floor(part.height) || 1 })
    .resize(width, height, { fit: 'fill' })
    .raw()
    .toBuffer();
  return { width, height, data };
}
