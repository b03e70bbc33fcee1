import { SCALES, scoreText } from '../../../core/difficulty/scales.js';
import { tiersFileText } from '../../../core/difficulty/tiers-format.js';
import { NO_COLOURS } from '../../../core/puzzle/design.js';
import { pictureOfSolution } from '../../../core/puzzle/picture.js';
import { formatSize } from '../../../core/puzzle/size.js';
import { pictureImage } from '../../../render/report/cell-image.js';
import { reportPage } from '../../../render/report/page.js';
import { escapeMarkup } from '../../../support/markup.js';
import { counted } from '../../../support/words.js';
import type { KindTuning } from '../tune-kind.js';
import type { Tuning } from '../tune-tiers.js';
import { histogramPlot, type Strips, timesPlot } from './plots.js';
import { answerOf, kindName, sizeName } from './text.js';

const CSS = `
body{max-width:72rem}
.panels{display:flex;flex-wrap:wrap;gap:.8rem;margin:.8rem 0}
.panel{flex:1 1 auto;padding:.9rem 1rem;background:var(--card);border:1px solid var(--rule);border-radius:8px;overflow-x:auto}
.panel:has(svg){flex:0 1 34.5rem}
.panel:has(figure){flex-basis:100%}
pre{margin:0;font:.85rem/1.6 ui-monospace,monospace}
pre::first-line{font-weight:700}
svg{display:block;margin-top:.6rem;font-size:11px;fill:var(--faint)}
.strip text{fill:#fff}
.mark{fill:var(--ink);opacity:.55}
.grid{stroke:var(--rule)}
.cut{stroke:var(--faint);stroke-dasharray:3 3}
figure{display:inline-block;width:9.5rem;margin:.6rem 1rem 0 0;vertical-align:top;overflow-wrap:anywhere}
`;
const PICTURE_PIXELS = 140;

/** One HTML page, with no other file and no script. `saved` says whether the tiers were written to a file. */
export function tuningReport({ findings, kinds, tiers }: Tuning, saved: boolean): string {
  const body = [
    ...kinds.flatMap(kindSections),
    section('The tiers file', saved ? [textPanel(tiersFileText(tiers))] : []),
    section('Left out or assumed', findings.warnings.map(textPanel)),
  ];
  const puzzles = findings.puzzles + (findings.colour?.puzzles ?? 0);
  return reportPage({ title: `Difficulty of ${counted(puzzles, 'puzzle')}`, body: body.join('\n'), css: CSS });
}

function kindSections({ findings, samples, timed, old, fitted }: KindTuning): string[] {
  const { sizes, fit, before, remeasured, by = 'passes' } = findings;
  const name = SCALES[by].nouns[1];
  const strips: Strips = fitted ? { ...(!remeasured && { old }), new: fitted } : { tiers: old };
  const heading = (size: string, count: number): string => `${counted(count, 'puzzle')} at ${size}`;
  const histograms = sizes.map((at) => panel(heading(sizeName(at), at.count), histogramPlot(at, strips)));
  const times = timed.map((at) => panel(heading(sizeName(at), at.count), timesPlot(at, strips)));
  const pictures = (fit?.tiers ?? before).map(({ tier, count }, at) => {
    const figures = samples[at].map((puzzle) => {
      const { id, title = `Puzzle ${id}`, size, solution = [], hues = NO_COLOURS } = puzzle;
      const image = pictureImage(pictureOfSolution(solution, hues), { label: title, pixels: PICTURE_PIXELS });
      const lines = [puzzle.title, `${formatSize(size)}, ${scoreText(SCALES[by].score(puzzle), SCALES[by])}`, id];
      return `<figure>${image}<figcaption>${lines.map((line) => `<div>${escapeMarkup(line ?? '')}</div>`).join('')}</figcaption></figure>`;
    });
    return panel(`${tier}: ${counted(count, 'puzzle')}`, figures.join(''));
  });
  return [
    section(kindName(findings), answerOf(findings).map(textPanel)),
    section(`How many puzzles there are, by their ${name}`, histograms),
    section(`Each puzzle's time, by its ${name} (point at a dot for its id)`, times),
    section('Sample puzzles, from the easy end of each tier to its hard end', pictures),
  ];
}

function section(heading: string, panels: readonly string[]): string {
  return panels.length === 0 ? '' : `<h2>${escapeMarkup(heading)}</h2>\n<div class="panels">${panels.join('\n')}</div>`;
}

function textPanel(text: string): string {
  return `<pre class="panel">${escapeMarkup(text)}</pre>`;
}

function panel(heading: string, markup: string): string {
  return `<div class="panel"><h3>${escapeMarkup(heading)}</h3>${markup}</div>`;
}
