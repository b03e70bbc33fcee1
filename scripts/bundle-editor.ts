import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const LICENCES = ['preact/LICENSE', '@preact/signals/LICENSE', 'react-image-crop/LICENSE.md', 'culori/LICENSE'];

/** The two files that `edit` serves. The libraries of its views are built in, so users don't install them. */
export function bundleEditor(): void {
  const licences = LICENCES.map((file) => `${file}\n${readFileSync(`node_modules/${file}`, 'utf8')}`);
  buildSync({
    entryPoints: ['src/web/editor/main.tsx', 'src/web/editor/main.css'],
    outdir: 'dist/web/editor/bundle',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    alias: { react: 'preact/compat' },
    banner: { js: `/*! ${licences.join('\n')}*/` },
    logLevel: 'warning',
  });
}
