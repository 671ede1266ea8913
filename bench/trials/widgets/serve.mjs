// Builds the gallery if it is out of date, then serves it. The URL is the last word of the first line. An argument names the folder of another one.
import { createServer } from 'node:http';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = process.argv[2] ?? fileURLToPath(new URL('.', import.meta.url));
const src = join(root, 'src'), dist = join(root, 'dist');
const pages = readdirSync(src).filter(f => f.endsWith('.jsx') && f !== 'app.jsx').map(f => f.slice(0, -4));
const time = f => (existsSync(f) ? statSync(f).mtimeMs : 0);
const shared = Math.max(...[join(src, 'app.jsx'), join(src, 'data.js'), join(root, 'package.json')].map(time));
const stale = pages.filter(p => time(join(dist, p + '.js')) < Math.max(shared, time(join(src, p + '.jsx'))));
if (stale.length) {
  const { build } = createRequire(join(root, 'package.json'))('esbuild');
  await build({
    entryPoints: stale.map(p => join(src, p + '.jsx')), outdir: dist, bundle: true, minify: true, jsx: 'automatic', logLevel: 'error',
    loader: Object.fromEntries(['.woff', '.woff2', '.ttf', '.eot', '.svg'].map(e => [e, 'file'])),
    define: { 'process.env.NODE_ENV': '"production"', __VUE_OPTIONS_API__: 'true', __VUE_PROD_DEVTOOLS__: 'false', __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false' },
  });
}
const types = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const html = (title, body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,">${body}`;
const layout = `<style>body{font-family:sans-serif}.page{display:grid;grid-template-columns:1fr 1fr 240px;gap:32px;padding:16px 24px}.col{min-width:0}.w{margin-bottom:20px}.result{position:sticky;top:16px;align-self:start}.result p{margin:2px 0}</style>`;
const server = createServer((req, res) => {
  const name = new URL(req.url, 'http://x').pathname.slice(1);
  const send = (type, body) => res.writeHead(200, { 'content-type': type }).end(body);
  if (!name) return send('text/html', html('Widgets', pages.map(p => `<p><a href="/${p}">${p}</a>`).join('')));
  if (pages.includes(name)) {
    const css = existsSync(join(dist, name + '.css')) ? `<link rel="stylesheet" href="/${name}.css">` : '';
    return send('text/html', html(name, `${css}${layout}<div id="root"></div><script src="/${name}.js"></script>`));
  }
  if (readdirSync(dist).includes(name)) return send(types[extname(name)] ?? 'application/octet-stream', readFileSync(join(dist, name)));
  res.writeHead(404).end('Not found');
}).listen(Number(process.env.PORT ?? 0), '127.0.0.1', () => console.log(`Widgets at http://127.0.0.1:${server.address().port}`));
