import type { Tiers } from '../../core/difficulty/tiers.js';
import { escapeMarkup } from '../../support/markup.js';
import { grouped } from '../../support/words.js';
import { CELL_COLOURS } from './cell-image.js';
import { card, keptCard, rejectedCard, tiersOf } from './contact-card.js';
import { type KeptEntry, type MosaicEntry, puzzlesOf, type RejectedEntry, type SkippedEntry } from './entries.js';
import { reportPage } from './page.js';

/** Markup past this in one section is counted and not shown, which bounds both the page and the memory it takes. */
const MOST_CHARACTERS_A_SECTION = 24_000_000;
const MOST_CARDS_A_SECTION = 5000;

const CSS = `
[hidden],section:not(:has(article:not([hidden]))),body:has(article:not([hidden])) #none{display:none}
html{scroll-padding-top:5rem}
nav{position:sticky;top:0;z-index:1;display:flex;flex-wrap:wrap;align-items:center;gap:.4rem 1rem;padding:.5rem 0;background:var(--page);border-bottom:1px solid var(--rule)}
select{font:inherit;padding:.25rem .6rem;color:var(--ink);background:var(--card);border:1px solid var(--faint);border-radius:6px}
.cards{display:grid;gap:.8rem;grid-template-columns:repeat(auto-fill,minmax(min(100%,23rem),1fr))}
.cards:has(.source){grid-template-columns:repeat(auto-fill,minmax(min(100%,36rem),1fr))}
article{padding:.8rem;background:var(--card);border:1px solid var(--rule);border-radius:8px;content-visibility:auto;contain-intrinsic-size:auto 24rem}
article p{margin:.3rem 0}
bdi{white-space:pre-wrap}
.figures{display:flex;flex-wrap:wrap;align-items:flex-start;gap:.7rem}
.figures>*{padding:4px}
.source{position:relative;display:inline-block;overflow:hidden;vertical-align:top;background:repeating-conic-gradient(#bbb 0 25%,#ddd 0 50%) 0 0/16px 16px}
.source img{display:block;max-width:160px;max-height:160px}
.crop{position:absolute;border:2px solid #ffd400;box-shadow:0 0 0 160px #0006}
.advice{color:var(--warn)}
.key{display:inline-block;width:.8em;height:.8em}
`;

const FILTER_SCRIPT = `
function filter() {
  const [tier, doubt] = [...document.querySelectorAll('select')].map(({ value }) => value);
  for (const card of document.querySelectorAll('article'))
    card.hidden = !['', ...JSON.parse(card.dataset.tiers)].includes(tier) || !['', card.dataset.doubt].includes(doubt);
}
addEventListener('change', filter);
addEventListener('pageshow', filter);
`;

class Section {
  count = 0;
  private characters = 0;
  private readonly cards: { readonly html: string; readonly date: string }[] = [];
  readonly id: string;

  constructor(private readonly name: string) {
    this.id = name.toLowerCase();
  }

  /** False where the page has no room for the card. */
  add(drawCard: () => string, date = ''): boolean {
    this.count++;
    if (this.cards.length === MOST_CARDS_A_SECTION || this.characters > MOST_CHARACTERS_A_SECTION) return false;
    const html = drawCard();
    this.characters += html.length;
    this.cards.push({ html, date });
    return true;
  }

  link(): string {
    return `<a href="#${this.id}">${this.name}: ${grouped(this.count)}</a>`;
  }

  html(): string {
    const left = this.count - this.cards.length;
    const note = left === 0 ? '' : `<p>The pack holds ${grouped(left)} more, which this page has no room for.</p>`;
    const cards = this.cards.sort((a, b) => a.date.localeCompare(b.date)).map(({ html }) => html);
    const heading = `<h2>${this.name} (${grouped(this.count)})</h2>`;
    return `<section id="${this.id}">${heading}\n<div class="cards">\n${cards.join('')}</div>${note}</section>\n`;
  }
}

/** One page to look at a whole run on: a calendar's days or else the doubtful puzzles first, and last what gave none. */
export class ContactSheet {
  private readonly days = new Section('Days');
  private readonly doubtful = new Section('Doubtful');
  private readonly kept = new Section('Kept');
  private readonly rejected = new Section('Rejected');
  private readonly skipped = new Section('Skipped');
  /** How many cards each choice of a filter shows. */
  private readonly byTier: Map<string, number>;
  private readonly byDoubt = new Map([
    ['doubtful', 0],
    ['not doubtful', 0],
  ]);
  private hasOriginals = false;

  constructor(
    private readonly title: string,
    tiers: Tiers,
  ) {
    this.byTier = new Map(tiers.map(({ name }) => [name, 0]));
  }

  keep(entry: KeptEntry | MosaicEntry): void {
    const [{ date, source }] = puzzlesOf(entry);
    this.hasOriginals ||= entry.original !== undefined;
    const section = date ? this.days : source.doubtful ? this.doubtful : this.kept;
    if (!section.add(() => keptCard(entry), date)) return;
    const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const tier of tiersOf(entry)) count(this.byTier, tier);
    count(this.byDoubt, source.doubtful ? 'doubtful' : 'not doubtful');
  }

  miss(date: string, reason: string): void {
    this.days.add(() => rejectedCard({ file: date, reason: 'missing', message: reason }), date);
  }

  reject(entry: RejectedEntry): void {
    this.rejected.add(() => rejectedCard(entry));
  }

  skip({ skipped }: SkippedEntry): void {
    this.skipped.add(() => card(skipped));
  }

  html(): string {
    const { title } = this;
    const sections = [this.days, this.doubtful, this.kept, this.rejected, this.skipped].filter(
      ({ count }) => count > 0,
    );
    if (sections.length === 0) return reportPage({ title, body: '<p class="faint">There is nothing to show.</p>' });
    const key = (colour: string): string => `<span class="key" style="background:${colour}"></span>`;
    const changes = `Cells that nonoforge changed are marked: ${key(CELL_COLOURS.added)} was filled in, and ${key(CELL_COLOURS.emptied)} was emptied. In a colour puzzle, a changed cell has a dot. `;
    const tools = [...sections.map((each) => each.link()), select('Tier', this.byTier), select('Show', this.byDoubt)];
    const body = [
      `<nav>${tools.join(' ')}</nav>`,
      `<p class="faint">${this.hasOriginals ? changes : ''}To crop, paint, skip or redo, open the pack with <code>nonoforge edit</code>.</p>`,
      '<p id="none">No puzzle passes these filters.</p>',
      ...sections.map((section) => section.html()),
    ];
    return reportPage({ title, body: body.join('\n'), css: CSS, script: FILTER_SCRIPT });
  }
}

function select(label: string, counts: ReadonlyMap<string, number>): string {
  const options = [...counts].map(
    ([name, count]) => `<option value="${escapeMarkup(name)}">${escapeMarkup(name)} (${grouped(count)})</option>`,
  );
  return `<label>${label} <select><option value="">all</option>${options.join('')}</select></label>`;
}
