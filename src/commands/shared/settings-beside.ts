/** Where `edit` writes a pack's settings, and `convert` looks for them, unless `--settings` names a file. */
export function settingsBeside(pack: string): string {
  return `${pack.replace(/\.json$/i, '')}.settings.json`;
}
