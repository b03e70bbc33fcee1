import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startEditor } from '../../../src/commands/edit/server.js';
import { convert } from '../../../src/index.js';
import { ROOT, scratchFolder } from '../../helpers/command.js';

/** A pack of some sample images, which lie in `in/` beside it. */
export async function convertedFolder(names = ['cat.svg', 'fish.svg', 'key.svg'], options = {}) {
  const folder = scratchFolder();
  for (const name of names) cpSync(join(ROOT, 'input-images', name), join(folder, 'in', name));
  const pack = join(folder, 'pack.json');
  const again = () => convert({ inputs: [join(folder, 'in')], size: 15, out: pack, jobs: 1, ...options });
  await again();
  return { folder, pack, again };
}

/** Starts an editor that ends with the test, and speaks to it as its page does. */
export async function editorOn(pack, options = {}) {
  const ending = new AbortController();
  const { link, closed } = await startEditor({ pack, ...options, signal: ending.signal });
  const stop = () => {
    ending.abort();
    return closed;
  };
  onTestFinished(stop);
  const call = async (address, body?) => {
    const sent = body && { method: 'POST', body: body instanceof Uint8Array ? body : JSON.stringify(body) };
    const response = await fetch(link + address, sent);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  /** `changesTo` gets the stored items, and gives those that are changed. */
  const change = async (changesTo, more = {}) => {
    const { pack: open, revision } = await call('pack');
    const changes = await changesTo(open.items);
    await call('work', { revision, work: { stamp: open.stamp, unsaved: true, changes, ...more } });
  };
  return { link, stop, call, change, save: () => call('save', {}) };
}
