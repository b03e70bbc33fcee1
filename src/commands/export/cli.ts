import { counted } from '../../support/words.js';
import { commandWith, EXIT } from '../shared/command.js';
import type { ExportSummary } from './export.js';
import { EXPORT_OPTIONS } from './options.js';

export default commandWith(EXPORT_OPTIONS, {
  name: 'export',
  summary: "Publish puzzles as a playable page, a book or pictures, or in another program's format",
  examples: [
    ['export spring.json --format html --title "Spring puzzles" --out spring.html', 'A page that plays offline'],
    ['export calendar.json --format html --out site/index.html', 'A calendar, up to today'],
    ['export spring.json --format pdf --paper letter --out spring.pdf', 'A book with the solutions at the back'],
    ['export spring.json --interior --paper 6x9in --author "A. Setter" --out book.pdf', 'For print on demand'],
    ['export spring.json --format png --reveal --out answers/', 'One picture a puzzle, in colour'],
    ['export spring.json --format non --out spring/', 'One .non file a puzzle'],
  ],
  async run(options, terminal) {
    const { exportPuzzles } = await import('./export.js');
    const summary = await exportPuzzles(options);
    terminal.warnOf(summary.leftOut);
    if (summary.puzzles === 0) terminal.warn(`Wrote nothing, since no puzzle is left${omissions(summary)}`);
    else await terminal.summarise(`Wrote ${amount(summary)} to ${summary.out}${omissions(summary)}`);
    return summary.puzzles > 0 && summary.leftOut.length === 0 ? EXIT.done : EXIT.fellShort;
  },
});

function amount({ puzzles, files, pages }: ExportSummary): string {
  const spread = pages !== undefined ? ` on ${counted(pages, 'page')}` : files > 1 ? ', one a file,' : '';
  return `${counted(puzzles, 'puzzle')}${spread}`;
}

function omissions({ earlier = 0, heldBack, leftOut }: ExportSummary): string {
  const parts = [
    earlier > 0 && `${counted(earlier, 'earlier puzzle')} passed over`,
    heldBack > 0 && `${counted(heldBack, 'later puzzle')} held back`,
    leftOut.length > 0 && `${counted(leftOut.length, 'flawed puzzle')} left out`,
  ].filter(Boolean);
  return parts.length === 0 ? '' : ` (${parts.join(', ')})`;
}
