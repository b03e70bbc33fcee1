/** Stands in for the browser's storage where that is switched off or full. */
const unsaved = new Map<string, string>();

/** Undefined where nothing readable is stored. */
export function load(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns false where it will last only until the page is closed. */
export function save(key: string, value: unknown): boolean {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
