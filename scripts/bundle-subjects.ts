import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'rolldown';
import { FOLDER_THEMES, type Subject } from '../src/art/subject.js';

const CATALOGUE = resolve('dist/art/catalogue.js');

/**
 * Gives the command a catalogue that holds only the facts, and loads a theme's drawings when one of them is first
 * drawn. Drawing can't wait for an `import()`, so the themes are CommonJS.
 */
export async function drawingsOnDemand(): Promise<Plugin> {
  await build(
    FOLDER_THEMES.map((theme) => ({
      input: `dist/art/subjects/${theme}/index.js`,
      output: { file: `dist/bundle/themes/${theme}.cjs`, format: 'cjs' as const, minify: true },
    })),
  );
  const { SUBJECTS }: { SUBJECTS: readonly Subject[] } = await import(pathToFileURL(CATALOGUE).href);
  const facts = JSON.stringify(SUBJECTS, (key, value) =>
    key === 'sprites' || typeof value === 'function' ? value && true : value,
  );
  const code = `
    import { createRequire } from 'node:module';
    const load = createRequire(import.meta.url);
    const whole = new Map();
    function wholeOf({ id, themes }) {
      if (!whole.has(id)) for (const each of Object.values(load('../bundle/themes/' + themes[0] + '.cjs'))) whole.set(each.id, each);
      return whole.get(id);
    }
    export const SUBJECTS = JSON.parse(${JSON.stringify(facts)});
    for (const subject of SUBJECTS) {
      const { artwork } = subject;
      artwork.draw &&= (...given) => wholeOf(subject).draw(...given);
      artwork.detailed &&= (...given) => wholeOf(subject).detailed(...given);
      if (artwork.sprites) Object.defineProperty(artwork, 'sprites', { get: () => wholeOf(subject).sprites });
    }`;
  return { name: 'drawings-on-demand', load: (id) => (id === CATALOGUE ? code : undefined) };
}
