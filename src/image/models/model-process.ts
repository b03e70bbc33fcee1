import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { messageOf } from '../../support/errors.js';
import type { Field } from '../field.js';
import type { Raster } from '../raster.js';
import type { Find } from './face-finder.js';

export interface Question {
  readonly wanted: 'mask' | 'faces' | 'landmarks';
  readonly raster: Raster;
}

/** `noRuntime` says why the optional package can't be loaded, and `failure` what else went wrong. */
export type Answer = Field | Find[] | { readonly noRuntime: string } | { readonly failure: string };

/** Of the colours that the model was trained on. */
const MEAN = [0.485, 0.456, 0.406];
const DEVIATION = [0.229, 0.224, 0.225];

/** What is used of onnxruntime-node. The package is optional, so the build can't count on its types. */
interface Runtime {
  readonly InferenceSession: { create(model: Uint8Array, options: object): Promise<Session> };
  readonly Tensor: new (type: 'float32', data: Float32Array, sides: number[]) => object;
}

interface Session {
  readonly inputNames: readonly string[];
  readonly outputNames: readonly string[];
  run(inputs: Record<string, object>, outputs: string[]): Promise<Record<string, { data: Float32Array }>>;
}

const runtime = (): Runtime => createRequire(import.meta.url)('onnxruntime-node');

async function load(): Promise<Session> {
  const model = await readFile(new URL('./u2netp.onnx', import.meta.url));
  // One thread, so that no sum depends on the number of cores. The log would only say that the output's size differs.
  return runtime().InferenceSession.create(model, {
    intraOpNumThreads: 1,
    enableMemPattern: false,
    logSeverityLevel: 3,
  });
}

let loading: Promise<Session> | undefined;

process.on('message', async (question: Question) => {
  const answer = await answerTo(question).catch((error: unknown): Answer => ({ failure: messageOf(error) }));
  if (process.connected) process.send?.(answer);
});

async function answerTo({ wanted, raster }: Question): Promise<Answer> {
  if (wanted !== 'mask') return (await import('./face-finder.js')).findFaces(raster, wanted === 'landmarks');
  try {
    runtime();
  } catch (error) {
    return { noRuntime: messageOf(error) };
  }
  loading ??= load();
  return segment(await loading, raster);
}

/** How likely each pixel is to be the subject's, by U²-Net-p. */
async function segment(session: Session, { width, height, data }: Raster): Promise<Field> {
  const count = width * height;
  const brightest = data.reduce((most, level, at) => (at % 4 < 3 && level > most ? level : most), 1);
  const planes = new Float32Array(3 * count);
  for (let channel = 0; channel < 3; channel++) {
    for (let pixel = 0; pixel < count; pixel++) {
      planes[channel * count + pixel] = (data[4 * pixel + channel] / brightest - MEAN[channel]) / DEVIATION[channel];
    }
  }
  const [output] = session.outputNames;
  const input = new (runtime().Tensor)('float32', planes, [1, 3, height, width]);
  const results = await session.run({ [session.inputNames[0]]: input }, [output]);
  return { width, height, values: Float32Array.from(results[output].data) };
}
