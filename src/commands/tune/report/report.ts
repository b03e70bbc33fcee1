import { SCALES, scoreText } from '../../../core/difficulty/scales.js';
import { tiersFileText } from '../../../core/difficulty/tiers-file.js';
import { NO_COLOURS } from '../../../core/puzzle/design.js';
import { pictureOfSolution } from '../../../core/puzzle/picture.js';
import { formatSize } from '../../../core/puzzle/size.js';
import { pictureImage } from '../../../render/report/cell-image.js';
import { reportPage } from '../../../render/report/page.js';
import { escapeMarkup } from '../../../support/markup.js';
import { capitalised, counted } from '../../../support/words.js';
import type { KindFindings, ShownPuzzle, TierCount, TimesFindings, TuningFindings } from '../findings.js';
import type { KindTuning } from '../tune-kind.js';
import type { Tuning } from '../tune-tiers.js';
import { histogramPlot, tierColour, timesPlot } from './plots.js';
import * as tables from './tables.js';

const CSS = `
body{max-width:72rem}
.panels{display:grid;gap:.8rem;grid-template-columns:repeat(auto-fit,minmax(min(100%,27rem),1fr));margin:.8rem 0}
.panels.tables{display:flex;flex-wrap:wrap}
.tables .panel{flex:1 1 auto;max-width:100%}
.kind{font-size:1.5rem;border-bottom:1px solid var(--rule)}
.legend{display:flex;flex-wrap:wrap;gap:.2rem 1.2rem;font-size:.85rem}
.line{display:inline-block;width:1.4em;margin-right:.45em;vertical-align:middle;border-top:2px solid var(--ink)}
.line.dashed{border-top:1px dashed var(--faint)}
.panel{padding:.9rem 1rem;background:var(--card);border:1px solid var(--rule);border-radius:8px;overflow-x:auto}
.panel h3{margin-bottom:.6rem}
.panel+.panel:not(.panels>*){margin-top:.8rem}
table{width:100%;font-variant-numeric:tabular-nums}
th{color:var(--faint);font-size:.85rem;font-weight:500}
td,th{white-space:nowrap}
tr:last-child td{border:0}
.figure{text-align:right}
svg{display:block;width:100%;max-width:46rem;margin:auto;font-size:11px;fill:var(--faint)}
svg .strip text{fill:#fff}
svg circle{opacity:.75}
.grid{stroke:var(--rule);stroke-width:.6}
.axis{stroke:var(--faint)}
.cut{stroke:var(--faint);stroke-dasharray:3 3;stroke-width:.8}
.median{stroke:var(--ink);stroke-width:1.6}
.verdict{padding:.7rem 1rem;background:var(--card);border-left:4px solid var(--warn)}
.verdict.related{border-color:var(--accent)}
.pictures{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(9.5rem,1fr))}
table+.pictures{margin-top:1rem}
.pictures figcaption{margin-top:.3rem;overflow-wrap:anywhere}
.pictures b{color:var(--ink);font-weight:500}
.key{display:inline-block;width:.75em;height:.75em;margin-right:.45em;border-radius:3px}
h3 .faint{margin-left:.5em;font-weight:400}
pre{margin:0;font:.85rem/1.5 ui-monospace,monospace}
li{overflow-wrap:anywhere}
`;
const PICTURE_PIXELS = 140;

/** One HTML page, with no other file and no script. `saved` says whether the tiers were written to a file. */
export function tuningReport({ findings, kinds, tiers }: Tuning, saved: boolean): string {
  const named = kinds.some((kind) => kind.findings.coloured);
  const file = [
    section('The tiers file', 'Give it to any command as --tiers.'),
    `<div class="panel"><pre>${escapeMarkup(tiersFileText(tiers))}</pre></div>`,
  ];
  const body = [
    ...kinds.flatMap((kind) => [
      named ? `<h2 class="kind">${tables.kindName(kind.findings)}</h2>` : '',
      kindSections(kind),
    ]),
    ...(saved ? file : []),
    remarks(findings),
  ];
  const puzzles = findings.puzzles + (findings.colour?.puzzles ?? 0);
  return reportPage({ title: `Difficulty of ${counted(puzzles, 'puzzle')}`, body: body.join('\n'), css: CSS });
}

function kindSections({ findings, samples }: KindTuning): string {
  const { times, sizes, by } = findings;
  const name = tables.scoreName(findings);
  const guide = by
    ? `The tiers are cut on the measure ${by}.`
    : 'A pass is one sweep of line logic over all rows or all columns.';
  const tiers = sizes[0].after ?? sizes[0].before;
  return [
    tablePanels([...tables.cutoffsTables(findings), tables.sharesTable(findings, 'Tiers')]),
    section(capitalised(name), guide),
    legend(tiers),
    panels(sizes.map((group) => panel(tables.groupHeading(group), histogramPlot(group, name)))),
    times === undefined ? '' : timesSection(times, name),
    section('Sample puzzles', 'From the easy end of each tier to its hard end.'),
    samplesSection(findings, samples),
  ].join('\n');
}

function timesSection(times: TimesFindings, name: string): string {
  const figures = times.outliers.map((puzzle) => figure(puzzle, `${puzzle.tier}, ${tables.ratioText(puzzle.ratio)}`));
  return [
    section("Players' times", `${tables.timesHeading(times)}. Each dot is a puzzle.`),
    `<p class="verdict ${times.verdict}">${escapeMarkup(times.conclusion)}</p>`,
    legend(times.groups[0].tiers, '<span><span class="line"></span>median of a tier</span>'),
    panels(times.groups.map((group) => panel(tables.groupHeading(group), timesPlot(group, name)))),
    tablePanels([tables.predictionsTable(times), tables.tierTimesTable(times)]),
    figures.length === 0 ? '' : tablePanel(tables.outliersTable(times, name), pictures(figures)),
  ].join('\n');
}

function tierKey({ tier }: TierCount, index: number, { length }: readonly TierCount[]): string {
  return `<span class="key" style="background:${tierColour(index, length)}"></span><bdi>${escapeMarkup(tier)}</bdi>`;
}

function legend(tiers: readonly TierCount[], more = ''): string {
  const keys = tiers.map(tierKey).map((key) => `<span>${key}</span>`);
  return `<p class="legend">${keys.join('')}<span><span class="line dashed"></span>cut-off</span>${more}</p>`;
}

function samplesSection({ fit, before, by = 'passes' }: KindFindings, samples: KindTuning['samples']): string {
  const scale = SCALES[by];
  const tiers = fit?.tiers ?? before;
  const rows = tiers.map((tier, index) => {
    const heading = `<h3>${tierKey(tier, index, tiers)} <span class="faint">${tables.countText(tier)}</span></h3>`;
    const figures = samples[index].map((sample) =>
      figure(sample, `${formatSize(sample.size)}, ${scoreText(scale.score(sample), scale)}`),
    );
    return `<div class="panel">${heading}${pictures(figures)}</div>`;
  });
  return rows.join('\n');
}

function remarks({ warnings }: TuningFindings): string {
  if (warnings.length === 0) return '';
  return `<h2>Left out or assumed</h2>\n<ul>${warnings.map((item) => `<li>${escapeMarkup(item)}</li>`).join('')}</ul>`;
}

function figure({ id, title, solution, hues }: ShownPuzzle, details: string): string {
  if (solution === undefined) return '';
  const image = pictureImage(pictureOfSolution(solution, hues ?? NO_COLOURS), {
    label: title ?? `Puzzle ${id}`,
    pixels: PICTURE_PIXELS,
  });
  const name = title === undefined ? '' : `<b><bdi>${escapeMarkup(title)}</bdi></b><br>`;
  return `<figure>${image}<figcaption>${name}${escapeMarkup(details)}<br><code>${escapeMarkup(id)}</code></figcaption></figure>`;
}

function pictures(figures: readonly string[]): string {
  return `<div class="pictures">${figures.join('')}</div>`;
}

function section(heading: string, guide: string): string {
  return `<h2>${escapeMarkup(heading)}</h2>\n<p class="faint">${escapeMarkup(guide)}</p>`;
}

function panel(heading: string, markup: string): string {
  return `<div class="panel"><h3>${escapeMarkup(heading)}</h3>${markup}</div>`;
}

function panels(all: readonly string[]): string {
  return `<div class="panels">\n${all.join('\n')}\n</div>`;
}

/** Tables keep their full width, and take a row each where they don't fit side by side. */
function tablePanels(all: readonly tables.Table[]): string {
  return `<div class="panels tables">${all.map((table) => tablePanel(table)).join('')}</div>`;
}

function tablePanel({ title, headings, labels, rows }: tables.Table, below = ''): string {
  const row = (tag: 'th' | 'td', cells: readonly string[]): string =>
    `<tr>${cells.map((cell, at) => `<${tag}${at < labels ? '' : ' class="figure"'}>${escapeMarkup(cell)}</${tag}>`).join('')}</tr>`;
  return panel(title, `<table>${row('th', headings)}${rows.map((cells) => row('td', cells)).join('')}</table>${below}`);
}
