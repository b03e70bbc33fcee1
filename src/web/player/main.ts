// The page's entry point. The build bundles it, with the solver, for the browser.
import { textColourOn } from '../../support/colour.js';
import { isDate, laterOf } from '../../support/dates.js';
import { groupBy } from '../../support/group-by.js';
import { DATA_ID, type Entry, type PageData } from './data.js';
import { button, element, setVariables } from './dom.js';
import { PRACTICE_PUZZLES } from './how-to-play.js';
import { listView } from './list-view.js';
import { PlayView } from './play-view.js';
import { watchProgress } from './progress.js';
import { today } from './suggestion.js';
import { dateText, say } from './text.js';

/** In milliseconds. One timer set for midnight would sleep through it with the laptop. */
const DATE_CHECK = 1000;

const data: PageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? '');
const { accent } = data;
if (accent !== undefined) setVariables(document.documentElement, { accent, 'on-accent': textColourOn(accent) });

const dates = new Set<string>();
const entries = data.puzzles.map((puzzle, index): Entry => {
  const { date } = puzzle;
  const number = index + 1;
  const name = data.puzzles.length === 1 ? data.title : say('puzzleName', { number });
  if (date === undefined) return { puzzle, number, name, link: `#${number}` };
  const link = `#${dates.has(date) ? number : date}`;
  dates.add(date);
  return { puzzle, number, name: dateText(date, 'short'), link };
});
const mosaics = groupBy(entries, ({ puzzle }) => puzzle.mosaic?.number);
for (const entry of entries) entry.tiles = entry.puzzle.mosaic && mosaics.get(entry.puzzle.mosaic.number);
const lastDate = [...dates].reduce(laterOf, '');
const openedOn = today();

let playing: { readonly entry: Entry; readonly view: PlayView } | undefined;
let listScroll = 0;
/** The day for which the list is right, if any. */
let listedOn = openedOn;

function entryAt(name: string): Entry | undefined {
  const link = `#${name}`;
  const puzzle = PRACTICE_PUZZLES.find(({ id }) => id === name);
  if (puzzle !== undefined) return { puzzle, number: 0, name: say('practice'), link };
  if (name === '' && entries.length === 1) return entries[0];
  return entries.find((entry) => [entry.link, `#${entry.number}`, `#${entry.puzzle.id}`].includes(link));
}

/** Why a link shows the list instead of a puzzle, or why a page left open overnight has none for today. */
function noticeFor(name: string): HTMLElement | undefined {
  const now = today();
  const wanted = name || (now > lastDate && dates.has(openedOn) ? now : '');
  const notice = (text: string, action?: HTMLElement): HTMLElement =>
    element('div', { class: 'notice' }, element('p', { role: 'status' }, text), action);
  if (wanted === '') return undefined;
  if (!isDate(wanted)) return notice(say('noSuchPuzzle'));
  const date = dateText(wanted, 'long');
  if (wanted < lastDate || dates.size === 0) return notice(say('noSuchDay', { date }));
  if (wanted > now) return notice(say('notPublished', { date }));
  return notice(
    say('notLoaded', { date }),
    button(say('reload'), () => location.reload()),
  );
}

/** Shows what the address names. `keep` saves the puzzle that was in play. */
function show(keep: boolean): void {
  const left = playing?.entry;
  listedOn = today();
  if (playing === undefined) listScroll = scrollY;
  playing?.view.close(keep);
  // A dialog belongs to the view that opened it.
  document.querySelector('dialog')?.close();
  const name = location.hash === '#today' ? today() : location.hash.slice(1);
  const entry = entryAt(name);
  const notice = entry ? undefined : noticeFor(name);
  playing = entry && { entry, view: new PlayView({ entry, entries, data, reopen: () => show(false) }) };
  const { title } = data;
  document.title =
    entry === undefined || entry.name === title ? title : say('windowTitle', { puzzle: entry.name, title });
  document.querySelector('main')?.remove();
  document.body.prepend(playing?.view.root ?? listView(data, entries, notice));
  scrollTo(0, playing || notice ? 0 : listScroll);
  playing?.view.restoreScroll();
  // In a frame, taking the focus unasked would take the keys from the page around it.
  if (parent !== window && !document.hasFocus()) return;
  if (playing !== undefined) playing.view.board.focus();
  else document.querySelector<HTMLElement>(`section [href="${left?.link}"]`)?.focus({ preventScroll: true });
}

function freshenList(): void {
  if (playing === undefined && !document.hidden && listedOn !== today()) show(false);
}

addEventListener('hashchange', () => show(true));

// A tab left open must not later save its stale grid over what was played in another.
watchProgress((id) => {
  listedOn = '';
  if (playing?.entry.puzzle.id === id) show(false);
  else freshenList();
});
document.addEventListener('visibilitychange', freshenList);
setInterval(freshenList, DATE_CHECK);

show(false);
