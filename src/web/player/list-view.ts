import { addDays, WEEKDAYS, weekdayOf } from '../../support/dates.js';
import { groupBy } from '../../support/group-by.js';
import { capitalised } from '../../support/words.js';
import type { Entry, PageData } from './data.js';
import { button, buttonGroup, element, setPressed, setVariables } from './dom.js';
import { showHowToPlay } from './how-to-play.js';
import { mosaicView } from './mosaic-view.js';
import { earnedTitle, isSolved, timesButton } from './progress.js';
import { linkTo } from './puzzle-link.js';
import { pictureOf } from './solved-picture.js';
import { latestFirst, suggestion, today } from './suggestion.js';
import { dateText, say, sizeText, tierText } from './text.js';

const GROUPINGS = ['byDate', 'byTier'] as const;
const A_MONDAY = '2024-01-01';

/** Outlives the view, so that coming back from a puzzle finds the list as it was. */
let grouping: (typeof GROUPINGS)[number] = 'byDate';

export function listView(data: PageData, entries: readonly Entry[], notice?: HTMLElement): HTMLElement {
  const { title, tiers, puzzles } = data;
  const isCalendar = puzzles.some(({ date }) => date !== undefined);
  const listed = entries.filter(({ puzzle }) => puzzle.mosaic === undefined || puzzle.date !== undefined);
  const sections = element('div');
  const orders = GROUPINGS.map((order) => button(say(order), () => arrange(order)));
  const arrange = (order: typeof grouping): void => {
    grouping = order;
    for (const [at, made] of orders.entries()) setPressed(made, GROUPINGS[at] === order);
    sections.replaceChildren(...(isCalendar && order === 'byDate' ? byMonth : byTier)(listed, tiers));
  };
  arrange(grouping);

  const suggested = suggestion(entries, tiers[0]);
  const play = suggested && element('a', { class: 'button primary', href: suggested.entry.link }, suggested.label);
  const howToPlay = button(say('howToPlay'), () => showHowToPlay(data));
  const tagline = element('p', { class: 'faint' }, say('tagline'));
  const links = element('div', { class: 'row links' }, play, howToPlay);
  const header = element('header', {}, element('h1', { dir: 'auto' }, title), tagline, links);
  const solved = entries.filter(isSolved).length;
  const tally = say('tally', { solved, count: entries.length });
  const meter = element('progress', { value: String(solved), max: String(entries.length), 'aria-label': tally });
  const order = isCalendar && buttonGroup(say('order'), 'choice', ...orders);
  const overview = element('div', { class: 'row overview' }, element('p', {}, tally, meter), order);
  const times = timesButton(puzzles);
  times.disabled = solved === 0;
  const footer = data.times !== false && element('footer', {}, times);
  const tilings = new Set(entries.flatMap(({ tiles }) => (tiles ? [tiles] : [])));
  const mosaics = [...tilings].map((tiles, index) =>
    section(earnedTitle(tiles[0]) || say('mosaic', { number: index + 1 }), tiles, mosaicView(tiles)),
  );
  // A mosaic that ends a game must not hide its first levels.
  const lists = listed[0] === entries[0] && !isCalendar ? [sections, ...mosaics] : [...mosaics, sections];
  return element('main', { class: 'list' }, notice, header, overview, ...lists, footer);
}

function byTier(entries: readonly Entry[], tiers: readonly string[]): HTMLElement[] {
  const groups = groupBy(entries, ({ puzzle }) => puzzle.tier);
  return tiers
    .filter((tier) => groups.has(tier))
    .map((tier) => plainSection(tierText(tier), groups.get(tier) ?? [], tiers));
}

/** This month comes first. */
function byMonth(entries: readonly Entry[], tiers: readonly string[]): HTMLElement[] {
  const dateOf = ({ puzzle }: Entry): string => puzzle.date ?? '';
  const inOrder = [...entries].sort((a, b) => dateOf(a).localeCompare(dateOf(b)));
  const months = groupBy(inOrder, (entry) => dateOf(entry).slice(0, 7));
  const dated = [...months.keys()].filter((month) => month !== '').sort(latestFirst(today().slice(0, 7)));
  const sections = dated.map((month) => {
    const names = WEEKDAYS.map((_, day) =>
      element('li', { class: 'weekday faint', 'aria-hidden': 'true' }, dateText(addDays(A_MONDAY, day), 'weekday')),
    );
    const ofMonth = months.get(month) ?? [];
    const days = ofMonth.map((entry) => {
      const date = dateOf(entry);
      const day = cardOf(entry, tiers, String(Number(date.slice(8))), tierText(entry.puzzle.tier));
      day.style.gridColumn = String(WEEKDAYS.indexOf(weekdayOf(date)) + 1);
      return day;
    });
    const heading = capitalised(dateText(`${month}-01`, 'month'));
    return section(heading, ofMonth, element('ul', { class: 'cards month' }, ...names, ...days));
  });
  const undated = months.get('');
  return undated ? [...sections, plainSection(say('undated'), undated, tiers)] : sections;
}

function plainSection(heading: string, entries: readonly Entry[], tiers: readonly string[]): HTMLElement {
  const cards = entries.map((entry) => {
    const { puzzle, number } = entry;
    return cardOf(entry, tiers, puzzle.date ? dateText(puzzle.date, 'day') : String(number), sizeText(puzzle));
  });
  return section(heading, entries, element('ul', { class: 'cards' }, ...cards));
}

function section(heading: string, entries: readonly Entry[], body: HTMLElement): HTMLElement {
  const counts = { solved: entries.filter(isSolved).length, count: entries.length };
  const tally = element('span', { class: 'faint' }, say('shortTally', counts));
  return element('section', {}, element('header', {}, element('h2', { dir: 'auto' }, heading), tally), body);
}

function cardOf(entry: Entry, tiers: readonly string[], label: string, detail: string): HTMLElement {
  const { puzzle } = entry;
  const [title, solved, isToday] = [earnedTitle(entry), isSolved(entry), puzzle.date === today()];
  const card = linkTo(entry, 'card', title);
  const caption = isToday ? say('today') : solved ? title || label : detail;
  card.append(
    element('span', { class: 'face' }, solved ? pictureOf(puzzle) : label),
    element('small', { dir: 'auto' }, caption),
  );
  if (isToday) card.setAttribute('aria-current', 'date');
  setVariables(card, { level: tiers.indexOf(puzzle.tier) / Math.max(1, tiers.length - 1) });
  return element('li', {}, card);
}
