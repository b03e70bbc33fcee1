import type { Phrasebook } from '../../support/language/phrasebook.js';
import { LANGUAGE_ID } from '../player/data.js';

/** The editor's one page. It holds none of the user's text; the player's grid reads its labels from the catalogue. */
export function editorPage({ catalogue, fallback }: Phrasebook): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>nonoforge</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="main.css">
<script type="application/json" id="${LANGUAGE_ID}">${JSON.stringify({ catalogue, fallback })}</script>
<script type="module" src="main.js"></script>
</html>
`;
}
