import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { addDays, WEEKDAYS, weekdayOf } from '../../support/dates.js';
import { groupBy } from '../../support/group-by.js';
import { grouped } from '../../support/words.js';
import { dateText } from '../player/text.js';
import { addBlank, addImages, convert, makeDay, move, swapDays } from './actions.js';
import {
  current,
  open,
  passes,
  SORTS,
  STATES,
  setView,
  shown,
  stateOf,
  tierNames,
  verdictOf,
  view,
} from './listing.js';
import { Button, factsOf, Select, SIZES, Solved } from './parts.js';
import { imageAddress } from './server-calls.js';
import { items, pack, selected } from './state.js';
import { type Item, nameOf } from './work.js';

/** In CSS pixels. */
const CARD = { leastWidth: 200, height: 232 };
const ROWS_A_BLOCK = 4;

const windowWidth = signal(innerWidth);
addEventListener('resize', () => {
  windowWidth.value = innerWidth;
});
export const columns = (): number =>
  pack.value.closedDays ? WEEKDAYS.length : Math.max(1, Math.floor(windowWidth.value / CARD.leastWidth));

export function Overview() {
  const waiting = items.value.filter((item) => stateOf(item) === 'unconverted');
  const isCalendar = pack.value.closedDays !== undefined;
  return (
    <main class="overview">
      <nav class="row" aria-label="Filters">
        <Filter by="state" values={STATES.filter((state) => items.value.some((item) => stateOf(item) === state))} />
        <Filter by="tier" values={tierNames.value} />
        {!isCalendar && (
          <Select
            label="Sort by"
            value={view.value.sort}
            options={Object.keys(SORTS)}
            onPick={(sort) => setView({ sort })}
          />
        )}
      </nav>
      <div class="row">
        <p class="spacer faint">
          {items.value.length === 0
            ? 'This pack is empty. Drop images here, or start a new puzzle.'
            : `Arrow keys select, Enter opens, X skips or restores, A passes a doubtful picture. Drag a card, or hold Shift with an arrow, to ${isCalendar ? 'swap days' : 'move it'}.`}
        </p>
        {waiting.length > 0 && <Button text={`Convert ${waiting.length} new`} onClick={() => convert(waiting)} />}
        {!isCalendar && <Select label="New puzzle" value="size…" options={SIZES} onPick={(side) => addBlank(+side)} />}
        <label class="button" hidden={isCalendar}>
          Add images
          <input type="file" multiple onInput={({ currentTarget }) => addImages([...(currentTarget.files ?? [])])} />
        </label>
      </div>
      {isCalendar && view.value.state !== 'skipped' ? <Months /> : <Cards />}
    </main>
  );
}

/** Each count is what a click would show, given the other filter. */
function Filter({ by, values }: { readonly by: 'state' | 'tier'; readonly values: readonly string[] }) {
  return (
    <div class="choice">
      {['', ...values].map((value) => {
        const count = items.value.filter((item) => passes(item, { ...view.value, [by]: value })).length;
        const text = `${value || (by === 'tier' ? 'any tier' : 'all')} (${grouped(count)})`;
        return (
          <Button key={value} text={text} pressed={view.value[by] === value} onClick={() => setView({ [by]: value })} />
        );
      })}
    </div>
  );
}

function Cards() {
  const size = columns() * ROWS_A_BLOCK;
  const blocks = groupBy([...shown.value.entries()], ([at]) => Math.floor(at / size));
  return [...blocks].map(([number, block]) => (
    <Block key={number} cells={block.length} hasSelected={block.some(([, { key }]) => key === selected.value)}>
      {() => block.map(([, item]) => <Card key={item.key} item={item} />)}
    </Block>
  ));
}

/** Every date from the first to the last, so that a day without a puzzle shows. */
function Months() {
  const dateOf = ({ puzzle }: Item): string => puzzle?.date ?? '';
  const made = new Set(items.value.filter(({ skipped }) => !skipped).map(dateOf));
  const daysOff = new Set(pack.value.daysOff);
  const listed = groupBy(shown.value, dateOf);
  const dated = items.value.map(dateOf).filter(Boolean);
  const dates = dated.slice(0, 1);
  while (dates[dates.length - 1] < dated[dated.length - 1]) dates.push(addDays(dates[dates.length - 1], 1));
  const columnOf = (date: string): number => WEEKDAYS.indexOf(weekdayOf(date));
  const day = (date: string) => (
    <div key={date} class="day" data-date={date} style={{ gridColumn: String(columnOf(date) + 1) }}>
      <small class="faint" title={pack.value.closedDays?.[date]}>
        {dateText(date, 'weekday')} {Number(date.slice(-2))} {pack.value.closedDays?.[date] && '· locked'}
      </small>
      {listed.get(date)?.map((item) => (
        <Card key={item.key} item={item} />
      ))}
      {!made.has(date) && daysOff.has(date) && <p class="faint">Day off</p>}
      {!made.has(date) && !daysOff.has(date) && (
        <div class="card missing" {...dropping((item) => swapDays(dateOf(item), date))}>
          Missing <Button text="Make this day" onClick={() => makeDay(date)} />
        </div>
      )}
    </div>
  );
  return [...groupBy(dates, (date) => date.slice(0, 7))].map(([month, days]) => (
    <section key={month}>
      <h2>{dateText(days[0], 'month')}</h2>
      <Block cells={columnOf(days[0]) + days.length} hasSelected={days.includes(current.value?.puzzle?.date ?? '')}>
        {() => days.map(day)}
      </Block>
    </section>
  ));
}

interface BlockProps {
  readonly cells: number;
  readonly hasSelected: boolean;
  readonly children: () => ComponentChildren;
}

/** Some rows of cards, which exist only while they are near the window. That keeps a pack of thousands light. */
function Block({ cells, hasSelected, children }: BlockProps) {
  const root = useRef<HTMLDivElement>(null);
  const isNear = useSignal(false);
  useEffect(() => {
    const watch = (entries: IntersectionObserverEntry[]): void => {
      isNear.value = entries[entries.length - 1].isIntersecting;
    };
    const observer = new IntersectionObserver(watch, { rootMargin: '100% 0px' });
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, []);
  const style = { '--columns': columns(), minHeight: `${Math.ceil(cells / columns()) * CARD.height}px` };
  return (
    <div ref={root} class="cards" style={style}>
      {(isNear.value || hasSelected) && children()}
    </div>
  );
}

/** Lets the card that is being dragged, which is the selected one, be dropped on an element. */
function dropping(take: (item: Item) => void) {
  return {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop: (event: DragEvent) => event.dataTransfer?.files.length === 0 && current.value && take(current.value),
  };
}

function Card({ item }: { readonly item: Item }) {
  const root = useRef<HTMLButtonElement>(null);
  const isSelected = selected.value === item.key;
  useLayoutEffect(() => {
    if (isSelected) root.current?.focus();
  }, [isSelected]);
  const select = (): void => {
    selected.value = item.key;
  };
  const { puzzle, flaw } = verdictOf(item);
  const picture = item.painting ?? item.puzzle;
  const state = stateOf(item);
  return (
    <button
      type="button"
      ref={root}
      class={`card ${state}`}
      aria-current={isSelected || undefined}
      draggable
      onFocus={select}
      onDragStart={select}
      onClick={() => open(item.key)}
      {...dropping((moved) => move(moved, item))}
    >
      <span class="pictures">
        {picture && <Solved of={picture} />}
        {item.image && <img alt="" draggable={false} src={imageAddress(item.image, 'small')} />}
      </span>
      {state !== 'kept' && <mark>{state}</mark>}
      <bdi>{nameOf(item)}</bdi>
      <small>{puzzle ? factsOf(puzzle) : (flaw ?? item.rejection)?.message}</small>
    </button>
  );
}
