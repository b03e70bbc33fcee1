// Node spends longer finding and linking 300 small modules than the command spends on a puzzle, so the command runs
// from a few large files in dist/bundle/. The library keeps the compiler's modules, which its users' bundlers can prune.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { build, type Plugin, type RenderedChunk } from 'rolldown';
import { drawingsOnDemand } from './bundle-subjects.js';

const MAIN = 'dist/cli/main.js';
const WORKER = 'dist/support/jobs/worker.js';
/** It finds the worker beside itself. */
const WORKER_STARTER = 'dist/support/jobs/pool.js';

/** Small runs need these packages, and they are plain JavaScript. The other dependencies load from node_modules. */
const BUILT_IN = [
  '@noble/hashes',
  'bmp-ts',
  'fastest-levenshtein',
  'jsonc-parser',
  'p-limit',
  'seedrandom',
  'yargs',
  'zod',
];

/** Each file takes these modules and what they import, apart from what a file above it has taken. */
const FILES: Readonly<Record<string, readonly string[]>> = {
  common: [
    'support/option-table',
    'support/jobs/pool',
    'core/forge/examine',
    'formats/pack/writer',
    'formats/pack/tiers-option',
    'formats/pack/language-option',
    'core/forge/forge',
  ],
  'command-line': ['cli/run'],
  drawing: ['commands/generate/draw-task'],
  generate: ['commands/generate/generate'],
  reading: ['formats/pack/reader', 'core/difficulty/tiers-file', 'support/files/json-file'],
  proving: ['commands/shared/proven', 'support/files/find-files'],
};

export async function bundleCommand(): Promise<void> {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const outside = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !BUILT_IN.includes(name));
  const forThreads = [WORKER, ...taskModules()];
  await build({
    input: { 'cli/main': MAIN, ...Object.fromEntries(forThreads.map((file) => [bundledName(file), file])) },
    platform: 'node',
    external: (id) => outside.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: { mainFields: ['module', 'main'] },
    // yargs looks for its translations beside itself, and for none it speaks English.
    transform: { define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } },
    preserveEntrySignatures: 'allow-extension',
    plugins: [ownUrls([WORKER_STARTER, ...forThreads]), await drawingsOnDemand()],
    output: {
      dir: 'dist',
      chunkFileNames: 'bundle/[name]-[hash].js',
      // Functions keep their names, for the stack traces of NONOFORGE_DEBUG.
      minify: { compress: false, mangle: { toplevel: false } },
      postFooter: licences,
      codeSplitting: {
        groups: Object.entries(FILES).map(([name, modules]) => ({
          name,
          test: (id) => modules.some((module) => id === resolve(`dist/${module}.js`)),
        })),
      },
    },
  });
  chmodSync(MAIN, 0o755);
}

/** The modules that hand their own URL to a thread. */
function taskModules(): string[] {
  return readdirSync('dist/commands', { recursive: true, encoding: 'utf8' })
    .map((file) => join('dist/commands', file))
    .filter(
      (file) => file.endsWith('.js') && /(module: |prover\(\s*)import\.meta\.url/.test(readFileSync(file, 'utf8')),
    );
}

const withinDist = (file: string): string => relative('dist', file).replaceAll(sep, '/');

function bundledName(file: string): string {
  const name = withinDist(file).replace(/^(commands|support\/jobs)\/|\.js$/g, '');
  return `bundle/${name.replaceAll('/', '-')}`;
}

/** `import.meta.url` stays the module's own, so that it finds its data. Those that threads use point into the bundle. */
function ownUrls(bundled: readonly string[]): Plugin {
  return {
    name: 'own-urls',
    transform(code, id) {
      if (withinDist(id).startsWith('..') || !code.includes('import.meta.url')) return undefined;
      const place = bundled.some((file) => resolve(file) === id) ? `${bundledName(id)}.js` : withinDist(id);
      return code.replaceAll('import.meta.url', `new URL('../${place}', import.meta.url).href`);
    },
  };
}

/** The licence of each package that has code in the file. */
function licences({ moduleIds }: RenderedChunk): string {
  const packages = moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  const notices = [...new Set(packages)].map((folder) => {
    // seedrandom has its licence in its README.
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? 'README.md';
    const text = readFileSync(join(folder, file), 'utf8');
    return `/*! Includes ${basename(folder)}.\n${file === 'README.md' ? text.slice(text.lastIndexOf('Copyright')) : text}*/`;
  });
  return notices.join('\n');
}
