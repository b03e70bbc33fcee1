// All that a subject's file needs, in one import.
export { subject } from '../subject.js';
export { BRIGHT, type Colour, FUR, PETAL, STONE } from '../toolkit/colours.js';
export { arc, polar, spaced, star } from '../toolkit/path.js';
export type { Pen } from '../toolkit/pen.js';
