import { expect, test } from 'vitest';
import { NonoforgeError } from '../../../dist/support/errors.js';
import { mapInOrder, runTask } from '../../../dist/support/jobs/pool.js';
import { echoTask, toilTask } from '../../helpers/tasks.js';

/** Long enough that what follows goes to workers. */
const SLOW_START = { value: 'start', wait: 400 };

async function outputsOf(inputs, options, task = echoTask) {
  const outputs = [];
  for await (const output of mapInOrder(task, inputs, options)) outputs.push(output);
  return outputs;
}

test('outputs come in input order, though workers finish out of turn', async () => {
  const inputs = [SLOW_START, ...Array.from({ length: 20 }, (_, value) => ({ value, wait: value % 3 === 0 ? 30 : 0 }))];
  expect(await outputsOf(inputs, { jobs: 3 })).toEqual(
    inputs.map(({ value }) => ({ value, onWorker: value !== 'start' })),
  );
});

test('no more threads work than there are jobs', async () => {
  const { signal } = new AbortController();
  const threads = await outputsOf(Array(60).fill({ busy: 10 }), { jobs: 2, signal }, toilTask);
  expect(new Set(threads).size).toBe(2);
});

test('a refusal waits for its turn', async () => {
  const inputs = [SLOW_START, { value: 'last', wait: 400 }, ...Array(4).fill({ fate: 'refuse' })];
  const outputs = mapInOrder(echoTask, inputs, { jobs: 2 });
  await outputs.next();
  expect((await outputs.next()).value.value).toBe('last');
  await expect(outputs.next()).rejects.toBeInstanceOf(NonoforgeError);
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

test('with a signal, only quick work stays on the calling thread', async () => {
  const { signal } = new AbortController();
  expect(await runTask(toilTask, {}, signal)).toBe(0);
  expect(await runTask(toilTask, { busy: 1 }, signal)).not.toBe(0);
  expect(await outputsOf([{}, { busy: 1 }], { jobs: 1, signal }, toilTask)).toEqual([0, expect.toSatisfy(Boolean)]);
});

test('endless work holds up no other call, and its abort ends no other', async () => {
  const controller = new AbortController();
  const endless = runTask(toilTask, { busy: 1e9 }, controller.signal);
  const other = () => runTask(echoTask, { value: 7, wait: 50 }, new AbortController().signal);
  expect(await other()).toEqual({ value: 7, onWorker: true });
  const underWay = other();
  controller.abort(new Error('enough'));
  await expect(endless).rejects.toThrow('enough');
  expect(await underWay).toEqual({ value: 7, onWorker: true });
});

test.each([1, 2])('an abort ends endless work, with %i jobs', async (jobs) => {
  const outputs = mapInOrder(toilTask, Array(9).fill({ busy: 1e9 }), { jobs, signal: AbortSignal.timeout(700) });
  await expect(outputs.next()).rejects.toThrow('timeout');
});

test('an abort waits neither for an input nor for a task that awaits', async () => {
  async function* inputs() {
    yield await new Promise(() => undefined);
  }
  await expect(outputsOf(inputs(), { signal: AbortSignal.timeout(10) })).rejects.toThrow('timeout');
  const waiting = { module: '', run: () => new Promise(() => undefined), isQuick: () => true };
  await expect(runTask(waiting, 0, AbortSignal.timeout(10))).rejects.toThrow('timeout');
});
