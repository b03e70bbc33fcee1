import { say } from './text.js';

/** A string is always text, never markup. */
type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) if (child) made.append(child);
  return made;
}

/** Outlines on a square of 24. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  fill: 'M6 6h12v12H6zM8 8h8v8H8zM10 10h4v4h-4zM12 10v4',
  cross: 'M6 6l12 12M18 6L6 18',
  clear: 'M6 6h12v12H6z',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  maybe: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3',
  hint: 'M10 21h4M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0112 0c0 4.5-3.5 5-3.5 8.5z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 114 13',
  larger: 'M12 6v12M6 12h12',
  smaller: 'M6 12h12',
  help: 'M8.5 9a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', ICONS[name]);
  svg.append(path);
  return svg;
}

export interface ButtonLook {
  readonly icon?: IconName;
  /** `bare` shows only the icon. */
  readonly kind?: 'primary' | 'bare';
  readonly shortcut?: string;
}

export function button(label: string, action: () => void, look: ButtonLook = {}): HTMLButtonElement {
  const made = element('button', { type: 'button', class: `button ${look.kind ?? ''}` }, look.icon && icon(look.icon));
  if (look.kind === 'bare') made.setAttribute('aria-label', label);
  else made.append(element('span', {}, label));
  if (look.kind === 'bare' || look.shortcut)
    made.title = look.shortcut ? say('withShortcut', { label, key: look.shortcut }) : label;
  made.addEventListener('click', action);
  // Enter, held down, would press it again and again.
  made.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  return made;
}

export function setPressed(toggle: HTMLElement, pressed: boolean): void {
  toggle.setAttribute('aria-pressed', String(pressed));
}

export function buttonGroup(label: string, classes: string, ...buttons: readonly Child[]): HTMLElement {
  return element('div', { class: classes, role: 'group', 'aria-label': label }, ...buttons);
}

/** Sets CSS variables, named without their dashes. */
export function setVariables(target: HTMLElement, values: Readonly<Record<string, string | number>>): void {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, String(value));
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Any button or link in it closes it. */
export function showDialog(heading: string, ...children: readonly Child[]): void {
  const close = button(say('close'), () => dialog.close(), { icon: 'cross', kind: 'bare' });
  const header = element('header', {}, element('h2', { id: 'dialog-heading' }, heading), close);
  const dialog = element('dialog', { 'aria-labelledby': 'dialog-heading' }, header, ...children);
  for (const control of dialog.querySelectorAll('.button')) control.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.appendChild(dialog).showModal();
}
