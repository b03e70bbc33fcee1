import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import pLimit, { type LimitFunction } from 'p-limit';
import sharp from 'sharp';
import { messageOf, NonoforgeError } from '../../support/errors.js';
import { type JobOptions, jobCount } from '../../support/jobs/job.js';
import type { Field } from '../field.js';
import type { Raster } from '../raster.js';
import type { Answer } from './model-process.js';

/** Each holds a model of its own. */
const MOST_PROCESSES = 4;
/** The program and its model are in dist/, also where tests and scripts run this module from its source. */
const PROGRAM = fileURLToPath(new URL('../../../dist/image/cutout/model-process.js', import.meta.url));

/** It ends the run: the photo is not at fault, and without its cut-out would give another puzzle. */
export class ModelFailure extends NonoforgeError {}

const firstLine = (text: string): string => text.split('\n')[0];

/** Only a process at work keeps the caller's alive. */
function hold(child: ChildProcess, how: 'ref' | 'unref'): ChildProcess {
  child[how]();
  child.channel?.[how]();
  return child;
}

/**
 * Runs the model, in processes that start only when a photo first needs them. Threads won't do: the runtime shares
 * state between them, and corrupts the heap when one of them ends.
 */
export class Segmenter {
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
  async segment({ width, height, data }: Raster, side: number): Promise<Field | undefined> {
    const square = await sharp(data, { raw: { width, height, channels: 4 } })
      .resize(side, side, { fit: 'fill' })
      .raw()
      .toBuffer();
    return this.inTurn(() => this.tryTwice({ width: side, height: side, data: square }));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const child of this.busy) child.kill();
    const living = this.idle
      .splice(0)
      .filter((child) => child.connected && (child.exitCode ?? child.signalCode) === null);
    for (const child of living) hold(child, 'ref').disconnect();
    await Promise.all(living.map((child) => once(child, 'exit')));
  }

  /** The system may kill a process at work or at rest, so a new one gets a second try. */
  private async tryTwice(square: Raster): Promise<Field | undefined> {
    try {
      return await this.ask(square, this.idle).catch(() => this.ask(square, []));
    } catch (error) {
      if (this.isClosed) return undefined;
      const failed = `the model that cuts out photos failed, and again when restarted (${firstLine(messageOf(error))})`;
      throw new ModelFailure(`${failed}; if memory is short, try fewer --jobs, or else pass --cutout off`);
    }
  }

  private async ask(square: Raster, ready: ChildProcess[]): Promise<Field | undefined> {
    if (this.isClosed) return undefined;
    const child = hold(ready.pop() ?? this.start(), 'ref');
    this.busy.add(child);
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        child.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error');
        child.on('message', resolve).on('error', reject);
        child.on('exit', (code, signal) => reject(new Error(`its process ended with ${signal ?? code}`)));
        child.send(square);
      });
      if ('failure' in answer) throw new Error(answer.failure);
      if (this.isClosed) child.kill();
      else this.idle.push(hold(child, 'unref'));
      return 'noRuntime' in answer ? this.goWithout(answer.noRuntime) : answer;
    } catch (error) {
      child.kill();
      throw error;
    } finally {
      this.busy.delete(child);
    }
  }

  /** Detached, so that a terminal's Ctrl-C is the caller's to handle. It ends by itself once the caller is gone. */
  private start(): ChildProcess {
    return fork(this.program, { execArgv: [], serialization: 'advanced', stdio: 'ignore', detached: true });
  }

  private goWithout(cause: string): undefined {
    this.missing = `photos keep their backgrounds, since the optional package onnxruntime-node can't run here (${firstLine(cause)}); install it, or pass --cutout off`;
    this.isClosed = true;
    return undefined;
  }
}
