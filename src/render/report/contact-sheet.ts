import type { ConvertSettings } from '../../image/controls.js';
import { escapeMarkup } from '../../support/markup.js';
import { grouped } from '../../support/words.js';
import { CELL_COLOURS } from './cell-image.js';
import { jsonAttribute, keptCard, rejectedCard, skippedCard } from './contact-card.js';
import { CURATOR_SCRIPT } from './curator-script.js';
import { type KeptEntry, type MosaicEntry, puzzlesOf, type RejectedEntry, type SkippedEntry } from './entries.js';
import { reportPage } from './page.js';

/** Markup past this in one section is counted and not shown, which bounds both the page and the memory it takes. */
const MOST_CHARACTERS_A_SECTION = 24_000_000;
const MOST_CARDS_A_SECTION = 5000;

const CSS = `
[hidden]{display:none!important}
html{scroll-padding-top:5rem}
nav{position:sticky;top:0;z-index:1;display:flex;flex-wrap:wrap;align-items:center;gap:.4rem 1rem;padding:.5rem 0;background:var(--page);border-bottom:1px solid var(--rule)}
select,button{font:inherit;padding:.25rem .6rem;color:var(--ink);background:var(--card);border:1px solid var(--faint);border-radius:6px}
button{color:var(--page);background:var(--accent);border-color:var(--accent)}
button,label{cursor:pointer}
input{accent-color:var(--accent)}
#tally{margin-left:auto}
.cards{display:grid;gap:.8rem;grid-template-columns:repeat(auto-fill,minmax(min(100%,23rem),1fr))}
.cards:has(.source){grid-template-columns:repeat(auto-fill,minmax(min(100%,36rem),1fr))}
article{padding:.8rem;background:var(--card);border:1px solid var(--rule);border-radius:8px;content-visibility:auto;contain-intrinsic-size:auto 24rem}
article p{margin:.3rem 0}
article:has([type=checkbox]:checked)>:not(header){opacity:.3}
header{display:flex;justify-content:space-between;gap:1rem}
header label{white-space:nowrap}
bdi{white-space:pre-wrap}
.figures{display:flex;flex-wrap:wrap;align-items:flex-start;gap:.7rem}
.figures>*{padding:4px}
.source{position:relative;display:inline-block;overflow:hidden;vertical-align:top;background:repeating-conic-gradient(#bbb 0 25%,#ddd 0 50%) 0 0/16px 16px}
.source img{display:block;max-width:160px;max-height:160px}
.crop{position:absolute;border:2px solid #ffd400;box-shadow:0 0 0 160px #0006}
.choice{border-radius:6px}
.choice span{display:block}
.choice:has(img):has(:checked){outline:2px solid var(--accent)}
.others{padding-top:.6rem;border-top:1px solid var(--rule)}
.advice{color:var(--warn)}
.key{display:inline-block;width:.8em;height:.8em}
`;

class Section {
  count = 0;
  private characters = 0;
  private readonly cards: string[] = [];

  readonly id: string;

  constructor(private readonly name: string) {
    this.id = name.toLowerCase();
  }

  add(drawCard: (group: string) => string): void {
    this.count++;
    if (this.cards.length === MOST_CARDS_A_SECTION || this.characters > MOST_CHARACTERS_A_SECTION) return;
    const card = drawCard(`${this.id}-${this.count}`);
    this.characters += card.length;
    this.cards.push(card);
  }

  link(): string {
    return `<a href="#${this.id}">${this.name}: ${grouped(this.count)}</a>`;
  }

  html(): string {
    const left = this.count - this.cards.length;
    const note = left === 0 ? '' : `<p>The pack holds ${grouped(left)} more, which this page has no room for.</p>`;
    const heading = `<h2>${this.name} (${grouped(this.count)})</h2>`;
    return `<section id="${this.id}">${heading}\n<div class="cards">\n${this.cards.join('')}</div>${note}</section>\n`;
  }
}

/** The settings that a run had, which the curator's choices are added to, and the name to save them under. */
export interface Curation {
  readonly settings: ConvertSettings;
  readonly fileName: string;
}

/** One page that shows a whole run: the doubtful puzzles, the other puzzles, then the rejected and skipped inputs. */
export class ContactSheet {
  private readonly doubtful = new Section('Doubtful');
  private readonly kept = new Section('Kept');
  private readonly rejected = new Section('Rejected');
  private readonly skipped = new Section('Skipped');
  private readonly tiers = new Set<string>();
  private hasOriginals = false;

  constructor(
    private readonly title: string,
    private readonly curation?: Curation,
  ) {}

  keep(entry: KeptEntry | MosaicEntry): void {
    const puzzles = puzzlesOf(entry);
    this.hasOriginals ||= entry.original !== undefined;
    for (const { difficulty } of puzzles) this.tiers.add(difficulty.tier);
    (puzzles[0].source.doubtful ? this.doubtful : this.kept).add((group) => keptCard(entry, group));
  }

  reject(entry: RejectedEntry): void {
    this.rejected.add((group) => rejectedCard(entry, group));
  }

  skip(entry: SkippedEntry): void {
    this.skipped.add(() => skippedCard(entry));
  }

  html(): string {
    const { title, curation } = this;
    const sections = [this.doubtful, this.kept, this.rejected, this.skipped].filter(({ count }) => count > 0);
    if (sections.length === 0) return reportPage({ title, body: '<p class="faint">There is nothing to show.</p>' });
    const key = (colour: string): string => `<span class="key" style="background:${colour}"></span>`;
    const guide = [
      this.hasOriginals
        ? `Changed cells: ${key(CELL_COLOURS.added)} filled, ${key(CELL_COLOURS.emptied)} emptied, or dotted in a colour puzzle.`
        : undefined,
      curation && 'Click a picture to pick it, or skip its image. Then download the settings, and convert again with',
      curation && `<code>--settings ${escapeMarkup(curation.fileName)}</code>.`,
    ];
    const tools = [
      ...sections.map((section) => section.link()),
      select(
        'tier',
        'Tier',
        [...this.tiers].map((tier) => [tier, tier]),
      ),
      select('doubt', 'Show', [
        ['doubtful', 'doubtful'],
        ['kept', 'not doubtful'],
      ]),
      curation &&
        `<span id="tally" role="status"></span><button id="download" data-name="${escapeMarkup(curation.fileName)}" data-settings="${jsonAttribute(curation.settings)}">Download settings</button>`,
    ];
    const body = [
      `<nav>${tools.join(' ')}</nav>`,
      `<p class="faint">${guide.join(' ')}</p>`,
      '<p id="none" hidden>No puzzle passes these filters.</p>',
      ...sections.map((section) => section.html()),
    ];
    return reportPage({ title, body: body.join('\n'), css: CSS, script: CURATOR_SCRIPT });
  }
}

function select(id: string, label: string, choices: readonly (readonly [value: string, text: string])[]): string {
  const options = [['', 'all'], ...choices].map(
    ([value, text]) => `<option value="${escapeMarkup(value)}">${escapeMarkup(text)}</option>`,
  );
  return `<label>${label} <select id="${id}">${options.join('')}</select></label>`;
}
