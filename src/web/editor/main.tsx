// The editor's entry point. The build bundles it, with the solver, for the browser.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { addImages, approve, move, toggleSkip } from './actions.js';
import { Detail } from './detail.js';
import { current, open, setView, shown, step, verdictOf, view } from './listing.js';
import { columns, Overview } from './overview.js';
import { Button } from './parts.js';
import * as state from './state.js';

const { work, pack, notice, selected, isSaving } = state;

function Editor() {
  const { unsaved, stamp } = work.value;
  const item = view.value.isOpen ? current.value : undefined;
  return (
    <div id="editor" inert={isSaving.value}>
      <header class="row" aria-busy={state.tasks.value.length > 0}>
        <h1 dir="auto">{pack.value.name}</h1>
        <p class={notice.value?.isFault ? 'spacer fault' : 'spacer faint'} role="alert">
          {notice.value?.text ?? (unsaved && 'Not saved yet. A draft keeps your work until it is.')}
        </p>
        <Button text="Undo" hotkey="Control+Z" disabled={state.done.value.length === 0} onClick={state.undo} />
        <Button text="Redo" hotkey="Control+Y" disabled={state.undone.value.length === 0} onClick={state.redo} />
        <Button text="Save" hotkey="Control+S" primary={unsaved} onClick={save} />
      </header>
      {stamp !== pack.value.stamp && (
        <p class="row conflict">
          <span class="spacer">
            Something else changed this pack or its settings while you worked. You now see the new version, with your
            changes laid over it. Look it over before you save.
          </span>
          <Button text="Keep both" onClick={() => state.commit({ stamp: pack.value.stamp })} />
        </p>
      )}
      {item ? <Detail key={item.key} item={item} /> : <Overview />}
    </div>
  );
}

/** A painted puzzle has a new key once it is saved, and should stay in view. */
async function save(): Promise<void> {
  const id = current.value && verdictOf(current.value).puzzle?.id;
  await state.save();
  if (current.value === undefined && id !== undefined) selected.value = id;
}

function onKey(event: KeyboardEvent): void {
  const isCommand = event.ctrlKey || event.metaKey;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const name = isCommand ? `Control+${key === 'Z' && event.shiftKey ? 'Y' : key}` : key;
  const target = event.target as HTMLElement;
  const isTyping = target.matches('input') || (target.matches('select') && key.startsWith('Arrow'));
  if (event.defaultPrevented || event.altKey || isSaving.value) return;
  if (isTyping && key === 'Escape') target.blur();
  if (isTyping && !isCommand) return;
  const row = view.value.isOpen && current.value ? 1 : columns();
  const places = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[name];
  const item = current.value;
  const at = item ? shown.value.indexOf(item) : -1;
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(name)}"]`);
  if (button) button.click();
  else if (places && event.shiftKey && item) move(item, shown.value[at + places]);
  else if (places) step(places);
  else if (item && (name === 'X' || name === 'A')) (name === 'X' ? toggleSkip : approve)(item);
  else return;
  event.preventDefault();
  // Where the item has left the filter, the review goes on from its place.
  if (!shown.value.some((each) => each === current.value)) selected.value = shown.value[at]?.key ?? selected.value;
}

/** The address names the open item, so that a reload stays on it and Back leads to the overview. */
function followAddress(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get('item');
  if (key === null) setView({ isOpen: false });
  else open(key);
}

addEventListener('keydown', onKey);
addEventListener('popstate', followAddress);
addEventListener('beforeunload', (event) => state.isKept() || event.preventDefault());
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files.length) addImages([...event.dataTransfer.files]);
});

await state.load();
// A calendar opens at the first day that may still change.
if (pack.value.closedDays) selected.value = shown.value.find((item) => !state.closedBecause(item))?.key ?? '';
followAddress();
document.title = `${pack.value.name} – nonoforge`;
effect(() => {
  const hash = view.value.isOpen && current.value ? `#${new URLSearchParams({ item: selected.value })}` : '';
  if (hash !== location.hash) history[location.hash ? 'replaceState' : 'pushState'](null, '', hash || '.');
});
render(<Editor />, document.body);
