// The work, its history and its way to the server. Every change is a new value, so undo is a list of old ones.

import { batch, computed, signal } from '@preact/signals';
import { DEFAULT_TIERS } from '../../core/difficulty/tiers.js';
import { messageOf } from '../../support/errors.js';
import { call } from './server-calls.js';
import { type Item, type Opened, type OpenPack, type Work, withWork } from './work.js';

export const pack = signal<OpenPack>({ name: '', stamp: '', items: [], tiers: DEFAULT_TIERS, usual: {} });
export const work = signal<Work>({ stamp: '', unsaved: false, changes: [] });
export const items = computed(() => withWork(pack.value.items, work.value));
export const notice = signal<{ readonly text: string; readonly isFault?: boolean } | undefined>(undefined);
/** The key of the item that the keyboard acts on. */
export const selected = signal('');

interface Step {
  readonly work: Work;
  readonly key: string;
}

export const done = signal<readonly Step[]>([]);
export const undone = signal<readonly Step[]>([]);
let revision = 0;
let lastGesture: string | undefined;
/** The work as the server last got it. */
let sent = work.value;
/** The requests that change the server's work, which must reach it in order. */
let queue: Promise<unknown> = Promise.resolve();

export function complain(text: string): void {
  notice.value = { text, isFault: true };
}

/** What is under way. A save waits for it, so that it holds what the page is about to show. */
export const tasks = signal<readonly Promise<unknown>[]>([]);

export function attempt(task: () => Promise<unknown>): Promise<unknown> {
  const running = task()
    .catch((error) => complain(messageOf(error)))
    .finally(() => {
      tasks.value = tasks.value.filter((other) => other !== running);
    });
  tasks.value = [...tasks.value, running];
  return running;
}

function inTurn(task: () => Promise<void>): Promise<void> {
  const turn = queue.then(task, task);
  queue = turn;
  return turn;
}

async function send(): Promise<void> {
  const latest = work.value;
  if (latest === sent) return;
  revision = await call<number>('work', { work: latest, revision });
  sent = latest;
}

/** Resolves once the server has all the work so far. */
export const flush = (): Promise<void> => inTurn(send);
export const isKept = (): boolean => sent === work.value;

function take(opened: Opened): void {
  [revision, sent] = [opened.revision, opened.work];
  batch(() => {
    [pack.value, work.value, done.value, undone.value] = [opened.pack, opened.work, [], []];
    notice.value = opened.notice ? { text: opened.notice } : undefined;
  });
}

export const load = (): Promise<unknown> => attempt(async () => take(await call<Opened>('pack')));

export const isSaving = signal(false);

export async function save(): Promise<void> {
  isSaving.value = true;
  await Promise.all(tasks.value);
  await attempt(() => inTurn(() => send().then(async () => take(await call<Opened>('save', {})))));
  isSaving.value = false;
}

/** Changes with the same `gesture`, such as the letters of a title, are undone as one. */
export function commit(changed: Partial<Work>, gesture?: string): void {
  batch(() => {
    if (gesture === undefined || gesture !== lastGesture || done.value.length === 0)
      done.value = [...done.value, { work: work.value, key: selected.value }];
    [lastGesture, undone.value, notice.value] = [gesture, [], undefined];
    work.value = { ...work.value, ...changed, unsaved: true };
  });
  attempt(flush);
}

export function closedBecause({ puzzle }: Item): string | undefined {
  const why = puzzle?.date && pack.value.closedDays?.[puzzle.date];
  return why && `${puzzle.date} is ${why}, so players may have seen it. To change it anyway, start edit with --force.`;
}

export function change(changed: readonly Item[], gesture?: string): void {
  const keys = new Set(changed.map(({ key }) => key));
  const closed = [...changed, ...items.value.filter(({ key }) => keys.has(key))].map(closedBecause).find(Boolean);
  const byKey = new Map([...work.value.changes, ...changed].map((item) => [item.key, item]));
  if (closed) complain(closed);
  else commit({ changes: [...byKey.values()] }, gesture);
}

/** Goes back or forward a step, and shows the item that it concerned. */
function travel(from: typeof done, to: typeof done): void {
  const step = from.value.at(-1);
  if (step === undefined) return;
  batch(() => {
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, { work: work.value, key: step.key }]];
    [work.value, selected.value, lastGesture] = [step.work, step.key, undefined];
  });
  attempt(flush);
}

export const undo = (): void => travel(done, undone);
export const redo = (): void => travel(undone, done);
