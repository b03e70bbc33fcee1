import type { ImageSettings } from '../../image/controls.js';
import type { Drawn } from './work.js';

/** Asks the editor's server. Addresses are relative, which gives them the link's secret. */
export async function call<Answer>(address: string, body?: object): Promise<Answer> {
  const sent = body && { method: 'POST', body: body instanceof Blob ? body : JSON.stringify(body) };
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

const drawings = new Map<string, Promise<Drawn>>();

/** Each drawing is asked for once, so taking an alternative takes the very puzzle that was shown. */
export function draw(image: string, entry: ImageSettings): Promise<Drawn> {
  const key = JSON.stringify([image, entry]);
  const drawing = drawings.get(key) ?? call<Drawn>(imageAddress(image).replace('image', 'draw'), entry);
  drawings.set(key, drawing);
  drawing.catch(() => drawings.delete(key));
  return drawing;
}
