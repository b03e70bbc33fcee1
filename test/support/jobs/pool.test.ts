import { expect, test } from 'vitest';
import { NonoforgeError } from '../../../dist/support/errors.js';
import { mapInOrder, runTask } from '../../../dist/support/jobs/pool.js';
import { echoTask, sharedTask, spinTask } from '../../helpers/tasks.js';

/** Long enough that what follows goes to workers. */
const SLOW_START = { value: 'start', wait: 400 };

async function outputsOf(inputs, options) {
  const outputs = [];
  for await (const output of mapInOrder(echoTask, inputs, options)) outputs.push(output);
  return outputs;
}

test('outputs come in input order, though workers finish out of turn', async () => {
  const inputs = [SLOW_START, ...Array.from({ length: 20 }, (_, value) => ({ value, wait: value % 3 === 0 ? 30 : 0 }))];
  expect(await outputsOf(inputs, { jobs: 3 })).toEqual(
    inputs.map(({ value }) => ({ value, onWorker: value !== 'start' })),
  );
});

/** Yields inputs until the calling thread and a worker have each answered many, and then `last`. */
async function shareOut(last, options, outputs = []) {
  function* inputs() {
    let value = 0;
    while (outputs.filter(({ thread }) => thread !== 0).length < 20) yield { value: value++ };
    for (const input of last) yield { value: value++, ...input };
  }
  for await (const output of mapInOrder(sharedTask, inputs(), { jobs: 2, ...options })) outputs.push(output);
  return outputs;
}

test('where the calling thread takes a share, two jobs start one worker and the order holds', async () => {
  const outputs = await shareOut([]);
  expect(outputs.map(({ value }) => value)).toEqual([...outputs.keys()]);
  expect(new Set(outputs.map(({ thread }) => thread)).size).toBe(2);
});

test('the calling thread gives up its share where inputs are slow', async () => {
  const slow = (await shareOut(Array(4).fill({ busy: 500 }))).slice(-4);
  expect(slow.filter(({ thread }) => thread === 0)).toEqual([]);
});

test("a refusal in the calling thread's share waits for its turn", async () => {
  const outputs = [];
  const last = [{ busy: 100 }, { busy: 100, value: 'last' }, ...Array(4).fill({ fate: 'refuse' })];
  await expect(shareOut(last, {}, outputs)).rejects.toBeInstanceOf(NonoforgeError);
  expect(outputs.at(-1).value).toBe('last');
});

test('an abort ends endless work that is shared', async () => {
  const controller = new AbortController();
  function* endless() {
    setTimeout(() => controller.abort(new Error('enough')), 10);
    for (;;) yield { busy: 1e9 };
  }
  await expect(shareOut(endless(), { signal: controller.signal })).rejects.toThrow('enough');
});

test('one job starts no worker', async () => {
  expect((await outputsOf([SLOW_START, { value: 1 }], { jobs: 1 }))[1].onWorker).toBe(false);
});

test('a worker that dies is an error', async () => {
  await expect(outputsOf([SLOW_START, { fate: 'exit' }, { value: 1 }], { jobs: 2 })).rejects.toThrow(
    'a worker thread failed',
  );
});

test("a worker's refusal of its input stays a refusal", async () => {
  await expect(outputsOf([SLOW_START, { fate: 'refuse' }], { jobs: 2 })).rejects.toBeInstanceOf(NonoforgeError);
});

test('an abort does not wait for a busy worker', async () => {
  const controller = new AbortController();
  function* inputs() {
    yield* [SLOW_START, { wait: 1e9 }];
    setTimeout(() => controller.abort(new Error('enough')), 10);
  }
  await expect(outputsOf(inputs(), { jobs: 2, signal: controller.signal })).rejects.toThrow('enough');
});

test('work that holds the calling thread for long is done again on a worker', async () => {
  expect(await runTask(spinTask, { value: 7 }, new AbortController().signal)).toBe(7);
});

test.each([1, 2])('an abort ends endless work, with %i jobs', async (jobs) => {
  const outputs = mapInOrder(spinTask, [{ everywhere: true }], { jobs, signal: AbortSignal.timeout(700) });
  await expect(outputs.next()).rejects.toThrow('timeout');
});

test('an abort waits neither for an input nor for a task that awaits', async () => {
  async function* inputs() {
    yield await new Promise(() => undefined);
  }
  await expect(outputsOf(inputs(), { signal: AbortSignal.timeout(10) })).rejects.toThrow('timeout');
  const waiting = { module: '', run: () => new Promise(() => undefined) };
  await expect(runTask(waiting, 0, AbortSignal.timeout(10))).rejects.toThrow('timeout');
});
