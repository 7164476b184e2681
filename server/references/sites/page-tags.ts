// Hugo's `ref` and `relref`, and Jekyll's `link` and `post_url`: template tags that name a page by its file.
import { fold, folderOf, hasMarkdownExtension, isWithin, join, nameOf, relativeTo, stemOf } from '../../base/paths';
import { spanAt } from '../../base/span';
import { applyEditsWithin, replace, type TextEdit } from '../../base/text-edit';
import { derived } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import type { Reader } from '../../model/reader';
import { addReference, type PathReference } from '../../model/reference';
import { found, movedPath, type NewAddress, skipped } from '../../model/resolution';
import { isExplicitlyRelative, isUrl, parsePlainPath, pathLike } from '../../syntax/destination';
import { matchAt } from '../../syntax/scan';
import { resolveFile } from '../paths/files';
import { fragmentFor, resolveFragment } from '../paths/fragments';
import { pathFault } from '../paths/path-kind';
import { rewrite } from '../paths/spelling';
import { doubtAboutMadePage } from './doubts';
import { rawLiquidIn } from './liquid';
import { isFile } from './lookup';
import { namedSiteOf } from './named';
import { inLanguage, languageOf, urlOf } from './pages';
import type { Site } from './site';

export interface PageTag extends PathReference {
  tag: 'ref' | 'link' | 'post_url';
}

/** `{{< relref "a.md#b" >}}`, with either pair of brackets, with or without quotes or `path=`. Not one with `lang=`. */
const hugoTag =
  /\{\{[<%]\s{0,9}(?:rel)?ref\s{1,9}(?:path=)?(?:["`]([^"`\r\n]{1,500})["`]|([^\s"`=>%]{1,500}))\s{0,9}\/?[>%]\}\}/dg;

const jekyllTag =
  /\{%-?\s{0,9}(?:link[ \t]+([^%{}\r\n]{0,499}[^\s%{}-])|post_url[ \t]+([^\s%{}]{1,500}))\s{0,9}-?%\}/dg;

/** A fragment may also follow the tag. */
const fragmentAfter = /#[^\s)"'>]+/y;

const unsafe = /["`%{}\p{Cc}]/gu;

/** Hugo names a page without its extension or language, and a folder's own page by the folder. */
const logicalPathOf = (path: string, site: Site): string =>
  fold(urlOf(hasMarkdownExtension(path) || path.endsWith('.html') ? path : `${path}.md`, {}, site.generator));

/** The pages of a content folder, by logical path and by `*` and the last name of that. */
const hugoPages = derived((content: string, reader: Reader): ReadonlyMap<string, string> => {
  const site = namedSiteOf(content, reader);
  const files = reader.documentFiles().filter((file) => isWithin(content, file));
  // The plainest name comes last, and so stands for its translations.
  const pages = files
    .sort((a, b) => b.length - a.length)
    .map((file) => [site ? logicalPathOf(relativeTo(content, file), site) : '', file] as const);
  return new Map([...pages.map(([path, file]) => [`*${nameOf(path)}`, file] as const), ...pages]);
});

/** Where Hugo finds `path`, and how: from the page's folder, from the top, or by its name alone. */
function hugoPageAt(path: string, from: Document, site: Site, reader: Reader) {
  const own = relativeTo(site.content, folderOf(from.path));
  const starts = { own: join(own, path), beside: join(folderOf(own), path), top: join('', path) };
  // The folder of `index.md` is that page itself, so its neighbours lie beside that folder.
  const tried: (keyof typeof starts)[] = path.startsWith('/') ? [] : ['own'];
  if (tried.length > 0 && /^index\./.test(nameOf(from.path))) tried.push('beside');
  if (!isExplicitlyRelative(path)) tried.push('top');
  for (const content of [site.content, ...site.roots.filter((root) => namedSiteOf(root, reader)?.content === root)]) {
    const pages = hugoPages(content, reader);
    for (const start of tried) {
      const place = join(content, starts[start]);
      const isSection = reader.locate(place).type === 'folder' && !starts[start].includes('/');
      const page = pages.get(starts[start] === '' ? '' : logicalPathOf(starts[start], site));
      const other = [`${place}.html`, `${place}/_index.html`, `${place}/index.html`].find((file) =>
        isFile(file, reader),
      );
      const file = (isFile(place, reader) ? place : page) ?? other ?? (isSection ? place : undefined);
      if (file !== undefined) return { file, start, content };
    }
    const named = path.includes('/') ? undefined : pages.get(`*${logicalPathOf(path, site)}`);
    if (named !== undefined) return { file: named, start: 'name' as const, content };
  }
  return undefined;
}

function fileOf({ tag, path }: PageTag, from: Document, site: Site, reader: Reader): string {
  if (tag === 'link') return join(site.content, path);
  if (tag === 'post_url') {
    const posts = ['md', 'markdown', 'html'].flatMap((type) => reader.named(`${nameOf(path)}.${type}`));
    return posts.find((file) => isWithin(site.content, file)) ?? join(site.content, `_posts/${path}.md`);
  }
  const file = hugoPageAt(path, from, site, reader)?.file;
  if (file === undefined) return join(path.startsWith('/') ? site.content : folderOf(from.path), path);
  const language = languageOf(path, site.generator) ?? languageOf(from.path, site.generator);
  return language && isFile(inLanguage(file, language), reader) ? inLanguage(file, language) : file;
}

function siteReading({ tag }: PageTag, from: Document, reader: Reader): Site | undefined {
  const site = namedSiteOf(from.path, reader);
  return site?.generator.pageTags?.includes(tag) ? site : undefined;
}

/** Whether a `ref` that finds `file` by its name alone will still find it at `to`. */
function isNameEnough(file: string, to: NewAddress, isIndex: boolean, site: Site, reader: Reader): boolean {
  const name = nameOf(logicalPathOf(to.file, site));
  if (name !== nameOf(logicalPathOf(file, site))) return false;
  if (!isIndex) return !to.hasNamesake;
  // Every folder's own page has the same file name, and goes by its folder's.
  return file === to.file || reader.named(name).length + reader.named(`${name}.md`).length <= 1;
}

function spellRef({ path }: PageTag, to: NewAddress, from: Document, site: Site, reader: Reader): string {
  const now = hugoPageAt(path, from, site, reader);
  const content = movedPath(to, now?.content ?? site.content);
  const isIndex = site.generator.indexNames.test(stemOf(to.file).replace(/\..*/, ''));
  const bare = isIndex ? folderOf(to.file) : to.file.replace(/(?:\.[a-z]{2})?\.(?:md|markdown|html)$/, '');
  const target = relativeTo(content, hasMarkdownExtension(path) ? to.file : bare);
  const own = relativeTo(movedPath(to, site.content), folderOf(movedPath(to, from.path)));
  const isUnchanged = now?.file === to.file && (now.start === 'top' || movedPath(to, from.path) === from.path);
  if (now?.start === 'name' ? isNameEnough(now.file, to, isIndex, site, reader) : isUnchanged) return path;
  const isRelative = isExplicitlyRelative(path) || (!path.startsWith('/') && folderOf(target) === own);
  // Without its slash, a path from the top could be taken for one from the page.
  return pathLike(isRelative ? path : `/${path}`, own, target);
}

function spellPath(tag: PageTag, to: NewAddress, from: Document, site: Site, reader: Reader): string {
  if (tag.path === '' && to.file === movedPath(to, from.path)) return '';
  if (tag.tag === 'ref') return spellRef(tag, to, from, site, reader);
  const path = relativeTo(movedPath(to, site.content), to.file);
  const spelled = tag.tag === 'link' ? path : path.replace(/^_posts\/|\/_posts(?=\/)|\.\w+$/g, '');
  return tag.path.startsWith('/') ? `/${spelled}` : spelled;
}

/** Without quotes, Hugo would take a path with a space for two arguments. */
function withQuotes(edits: TextEdit[], { start }: PageTag, { text }: Document): TextEdit[] {
  if (/["`]/.test(text.charAt(start - 1))) return edits;
  const argument = { start, end: start + (matchAt(text, start, /[^\s"`=>%]*/y)?.[0].length ?? 0) };
  const [inside, after] = [
    edits.filter(({ end }) => end <= argument.end),
    edits.filter(({ end }) => end > argument.end),
  ];
  return [replace(argument, `"${applyEditsWithin(text, argument, inside)}"`), ...after];
}

export const pageTags: Kind<PageTag> = {
  name: 'page tag',
  plain: false,
  isLink: true,
  paths: {
    baseOf: ({ tag }, from, reader) =>
      tag === 'ref' ? folderOf(from.path) : (namedSiteOf(from.path, reader)?.content ?? ''),
    hasDepth: false,
  },
  openings: [],

  extract({ text }, document) {
    const add = (match: RegExpExecArray, tag: PageTag['tag']): void => {
      const [start, end] = match.indices?.[1] ?? match.indices?.[2] ?? [0, 0];
      const destination = parsePlainPath(text.slice(start, end));
      if (isUrl(destination.path)) return;
      const tagEnd = match.index + match[0].length;
      const after = destination.fragment === undefined ? matchAt(text, tagEnd, fragmentAfter)?.[0] : undefined;
      const whole = after ? { end: tagEnd + after.length, fragment: parsePlainPath(after).fragment } : { end };
      addReference<PageTag>(document, { kind: pageTags, tag, start, reach: match.index, ...destination, ...whole });
    };
    // Both generators expand their tags in code too, unless the tag is escaped.
    for (const match of text.includes('{{') ? text.matchAll(hugoTag) : []) add(match, 'ref');
    if (!text.includes('{%')) return;
    const raw = rawLiquidIn(text);
    for (const match of text.matchAll(jekyllTag))
      if (!spanAt(raw, match.index)) add(match, match[1] ? 'link' : 'post_url');
  },

  resolve(tag, from, reader) {
    const site = siteReading(tag, from, reader);
    if (!site) return skipped;
    const file = tag.path === '' ? found(from.path) : resolveFile(fileOf(tag, from, site, reader), from, reader);
    return resolveFragment(file, tag.fragment, reader);
  },

  spell(tag, to, from, reader) {
    const site = siteReading(tag, from, reader);
    if (!site) return [];
    const path = spellPath(tag, to, from, site, reader);
    const edits = rewrite(tag, from, { path, fragment: fragmentFor(to, tag.fragment, from, reader), unsafe });
    return tag.tag === 'ref' && path.includes(' ') ? withQuotes(edits, tag, from) : edits;
  },

  spellNew(to, from, reader) {
    const site = namedSiteOf(from.path, reader);
    const fragment = fragmentFor(to, undefined, from, reader);
    return site && `/${relativeTo(site.content, to.file)}${fragment === undefined ? '' : `#${fragment}`}`;
  },

  faultOf(broken, from, reader) {
    const fault = pathFault(broken, 'dangling-link');
    const [site, { resolution }] = [namedSiteOf(from.path, reader), broken];
    if (!site || resolution.status !== 'missing') return fault;
    const isMounted = /\bmounts\b|collections_dir/.test(reader.text(site.marker ?? '') ?? '');
    const doubt = isMounted
      ? "the site's settings bring in pages from other folders"
      : doubtAboutMadePage(resolution.path ?? '', site, reader);
    return { ...fault, doubt };
  },
};
