import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';
import pLimit from 'p-limit';
import { messageOf, NonoforgeError } from '../../support/errors.js';
import { phrasebookOf } from '../../support/language/phrasebook.js';
import { LIMITS } from '../../support/limits.js';
import { checkOptions } from '../../support/option-table.js';
import { editorPage } from '../../web/editor/page.js';
import { settingsBeside } from '../convert/options.js';
import { EDIT_OPTIONS, type EditOptions } from './options.js';
import { Session } from './session.js';
import { previewOf, type SourceImage } from './sources.js';

const ADDRESS = '127.0.0.1';
const SECRET_BYTES = 24;
const PREVIEW_SIDES = { small: 160, large: 900 };
const PREVIEWS_AT_ONCE = 2;
/** The build bundles the page into dist, which is as far from this module's source as from its built form. */
const BUNDLE = new URL('../../../dist/web/editor/bundle/', import.meta.url);
/** The player's page has its script inside it. Neither page can reach anything but this server. */
const policy = (scripts: string): string =>
  `default-src 'self' data:; style-src 'self' 'unsafe-inline'; script-src ${scripts}; frame-ancestors 'self'`;

/** Serves the editor until the signal aborts. */
export async function startEditor(given: EditOptions): Promise<{ link: string; closed: Promise<void> }> {
  const options = checkOptions(EDIT_OPTIONS, given);
  const session = await Session.open({ ...options, settings: options.settings ?? settingsBeside(options.pack) });
  const server = createServer().listen({ host: ADDRESS, port: options.port ?? 0, signal: options.signal });
  await once(server, 'listening').catch((error) => {
    session.draftLock.release();
    throw new NonoforgeError(`--port: cannot listen on ${options.port} (${error.code}); try another, or leave it out`);
  });
  const { host, origin } = new URL(`http://${ADDRESS}:${(server.address() as AddressInfo).port}`);
  const secret = randomBytes(SECRET_BYTES).toString('base64url');

  const app = new Hono();
  app.use(secureHeaders({ strictTransportSecurity: false, referrerPolicy: 'same-origin' }), async (context, next) => {
    // Any site that the user visits can send requests here, and can point a name of its own at this address.
    const isOwn = context.req.header('host') === host && (context.req.header('origin') ?? origin) === origin;
    if (!isOwn || !(await timingSafeEqual(context.req.path.split('/')[1], secret)))
      return context.text('Open the link that "nonoforge edit" printed.', 403);
    context.header('Cache-Control', 'no-store');
    return next();
  });
  app.route(`/${secret}/`, routesOf(session));
  app.onError((error, context) => context.text(messageOf(error), error instanceof HTTPException ? error.status : 400));
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  options.signal?.addEventListener('abort', () => server.closeAllConnections());
  return { link: `${origin}/${secret}/`, closed: once(server, 'close').then(session.draftLock.release) };
}

function routesOf(session: Session): Hono {
  const [inTurn, previewing] = [pLimit(1), pLimit(PREVIEWS_AT_ONCE)];
  const asked = (context: Context, name: string): string => context.req.query(name) ?? '';
  const imageOf = (context: Context): SourceImage => {
    const found = session.stored.sources.named(asked(context, 'name'));
    if (found === undefined) throw new HTTPException(404, { message: 'This pack has no such image' });
    return found;
  };
  const bundled = (name: string, type: string) => async (context: Context) =>
    context.body(await readFile(new URL(name, BUNDLE), 'utf8'), 200, { 'Content-Type': `${type}; charset=utf-8` });
  const tooLarge = (context: Context) =>
    context.text(`It is past the limit of ${LIMITS.bytesParsedWhole / 2 ** 20} MB for an upload`, 413);

  return new Hono()
    .use(bodyLimit({ maxSize: LIMITS.bytesParsedWhole, onError: tooLarge }))
    .get('/', (c) => c.html(editorPage(phrasebookOf(undefined)), 200, { 'Content-Security-Policy': policy("'self'") }))
    .get('/main.js', bundled('main.js', 'text/javascript'))
    .get('/main.css', bundled('main.css', 'text/css'))
    .get('/pack', async (c) => c.json(await inTurn(() => session.opened())))
    .post('/work', async (c) => {
      const { work, revision } = await c.req.json();
      return c.json(await inTurn(() => session.keep(work, revision)));
    })
    .post('/save', async (c) => c.json(await inTurn(() => session.save())))
    .post('/draw', async (c) => c.json(await session.draw(imageOf(c), await c.req.json(), c.req.raw.signal)))
    .post('/day', async (c) => c.json(await session.makeDay(asked(c, 'date'))))
    .post('/image', async (c) =>
      c.json(await session.stored.sources.add(asked(c, 'name'), new Uint8Array(await c.req.arrayBuffer()))),
    )
    .get('/image', async (c) => {
      const side = PREVIEW_SIDES[asked(c, 'size') === 'small' ? 'small' : 'large'];
      const preview = await previewing(previewOf, imageOf(c).file, side);
      return c.body(new Uint8Array(preview), 200, {
        'Content-Type': 'image/webp',
        'Cache-Control': 'private, max-age=600',
      });
    })
    .get('/play', async (c) =>
      c.html(await session.playable(asked(c, 'key')), 200, { 'Content-Security-Policy': policy("'unsafe-inline'") }),
    );
}
