export type { ConvertSettings, ImageSettings } from '../controls.js';
