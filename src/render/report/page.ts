import { createHash } from 'node:crypto';
import { escapeMarkup } from '../../support/markup.js';
import { OWN_MARK_IN_HTML } from '../../support/own-mark.js';

export interface ReportPage {
  /** Plain text: the window's title and the page's heading. */
  readonly title: string;
  /** Markup, with users' text already escaped. */
  readonly body: string;
  /** Rules to add. They may use the colours `--page`, `--card`, `--ink`, `--faint`, `--rule`, `--accent` and `--warn`. */
  readonly css?: string;
  /** The one script that may run. It must hold none of the users' text. */
  readonly script?: string;
}

const BASE_CSS = `
:root{color-scheme:light dark;--page:#f5f4f0;--card:#fff;--ink:#1d2129;--faint:#5d6470;--rule:#d9d7d0;--accent:#1f63c6;--warn:#a34a00}
@media (prefers-color-scheme:dark){:root{--page:#15171c;--card:#20232b;--ink:#e8e9ec;--faint:#a2a8b4;--rule:#393e49;--accent:#7db2ff;--warn:#ffb366}}
*{box-sizing:border-box}
body{margin:0 auto;padding:1.5rem 1rem;max-width:90rem;background:var(--page);color:var(--ink);font:15px/1.45 system-ui,sans-serif}
h1{font-size:1.6rem;margin:0 0 .5rem}
h2{font-size:1.2rem;margin:2rem 0 .5rem}
h3{font-size:1rem;margin:0}
h1,h3,p,td,code{overflow-wrap:anywhere}
a{color:var(--accent)}
code{font:.85em ui-monospace,monospace}
table{border-collapse:collapse}
th,td{padding:.3rem .7rem;border-bottom:1px solid var(--rule);text-align:left}
figure{margin:0}
figcaption,.faint{color:var(--faint);font-size:.85rem}
img.cells{image-rendering:pixelated;max-width:100%;object-fit:contain;box-sizing:content-box;border:3px solid #fff;outline:1px solid var(--rule);vertical-align:top}
`;

/** Nothing can be fetched and no other script can run, whatever a file name holds. */
const CONTENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** A whole HTML page that needs no other file, in light or dark as the reader prefers. */
export function reportPage({ title, body, css = '', script }: ReportPage): string {
  const allowed = script ? `; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'` : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${OWN_MARK_IN_HTML}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}${allowed}">
<title>${escapeMarkup(title)}</title>
<style>${BASE_CSS}${css}</style>
</head>
<body>
<h1>${escapeMarkup(title)}</h1>
${body}${script ? `<script>${script}</script>` : ''}
</body>
</html>
`;
}
