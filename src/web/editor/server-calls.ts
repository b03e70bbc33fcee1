import type { ImageSettings } from '../../image/controls.js';
import type { Drawn } from './work.js';

/** Asks the editor's server. Addresses are relative, which gives them the link's secret. */
export async function call<Answer>(address: string, body?: object, signal?: AbortSignal): Promise<Answer> {
  const sent = body && { method: 'POST', signal, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(address, sent).catch(() => {
    throw new Error('The editor is no longer running. Start "nonoforge edit" again, and open its new link.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const imageAddress = (name: string, size = 'large'): string => `image?${new URLSearchParams({ name, size })}`;

/** The keys of an entry that bear on how the image is drawn. */
export function lookOf(entry: ImageSettings = {}): ImageSettings {
  const { title, author, credit, copyright, license, licence, painted, skip, ...look } = entry;
  return look;
}

const drawings = new Map<string, Drawn>();

/** Each drawing is kept, so taking an alternative takes the very puzzle that was shown. */
export async function draw(image: string, entry: ImageSettings, signal?: AbortSignal): Promise<Drawn> {
  const key = JSON.stringify([image, entry]);
  const drawn = drawings.get(key) ?? (await call<Drawn>(imageAddress(image).replace('image', 'draw'), entry, signal));
  drawings.set(key, drawn);
  return drawn;
}
