// The build bundles this file with the parts of face-api and TensorFlow.js that it runs.

import { fileURLToPath } from 'node:url';
import '@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops.js';
import { ready } from '@tensorflow/tfjs-core';
import * as faceapi from '@vladmandic/face-api';
import type { Box, Point, Raster } from '../raster.js';

/** What may be a face. */
export interface Find {
  readonly score: number;
  readonly box: Box;
  readonly points: readonly Point[];
}

const FOLDER = fileURLToPath(new URL('.', import.meta.url));
/** Low, since a find is confirmed by a second look. */
const LEAST_SCORE = 0.25;

await ready();
await faceapi.nets.tinyFaceDetector.loadFromDisk(FOLDER);
await faceapi.nets.faceLandmark68Net.loadFromDisk(FOLDER);

/** The faces in a raster whose longer side is a multiple of 32. */
export async function findFaces({ width, height, data }: Raster, withLandmarks: boolean): Promise<Find[]> {
  const rgb = Float32Array.from({ length: 3 * width * height }, (_, at) => data[at + Math.floor(at / 3)]);
  const input = faceapi.tf.tensor3d(rgb, [height, width, 3]);
  const options = new faceapi.TinyFaceDetectorOptions({
    inputSize: Math.max(width, height),
    scoreThreshold: LEAST_SCORE,
  });
  const search = faceapi.detectAllFaces(input, options);
  const found = withLandmarks
    ? await search.withFaceLandmarks()
    : (await search).map((detection) => ({ detection, landmarks: undefined }));
  input.dispose();
  return found.map(({ detection: { score, box }, landmarks }) => ({
    score,
    box: { left: box.left, top: box.top, width: box.width, height: box.height },
    points: landmarks?.positions.map(({ x, y }) => [x, y] as const) ?? [],
  }));
}
