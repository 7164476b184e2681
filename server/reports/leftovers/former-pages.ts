// Finds the names, other than its path, that a moved page had: its route, its ID in a site's code, its name as a note.

import { groupBy } from '../../base/collections';
import {
  childOf,
  endsOf,
  endsWithPath,
  fold,
  folderOf,
  hasMarkdownExtension,
  isWithin,
  nameOf,
  relativeTo,
  segmentsOf,
  stemOf,
  withoutExtension,
} from '../../base/paths';
import { literally } from '../../base/words';
import { type Move, pathsBefore } from '../../edits/change';
import { exists, type Reader } from '../../model/reader';
import { pageEndings } from '../../references/sites/lookup';
import { pagesByUrl, plainUrlsOf, type RouteFields, routeFieldsOf, urlOf } from '../../references/sites/pages';
import type { Site } from '../../references/sites/site';
import { siteOf } from '../../references/sites/sites';
import { foldersUpTo, isQuoted } from './former-paths';
import type { NameSearch, Occurrence } from './leftover';

function movedPages(moves: readonly Move[], reader: Reader): Move[] {
  const unmoved = pathsBefore(moves);
  const pages = reader.documentFiles().filter(hasMarkdownExtension);
  return pages.map((to) => ({ from: unmoved(to), to })).filter(({ from, to }) => from !== to);
}

/** A site's code may call a page by its path, or by its `id`, whatever URL its `slug` gives it. */
function routesOf(file: string, fields: RouteFields, { content, generator }: Site): string[] {
  const path = relativeTo(content, file);
  const declared = [fields, { id: fields.id }].map((each) => urlOf(path, each, generator));
  return [...declared, ...plainUrlsOf(path, generator), withoutExtension(path)];
}

/** `0012-cache`, which no word or other page is called by chance. */
const isNumberedName = (name: string): boolean => /\d{2}.*[-_]\p{L}/u.test(name);

/** A name, with the site whose route it was, if any. */
type PageName = [name: string, site: Site | undefined];

function namesOf({ from, to }: Move, reader: Reader): PageName[] {
  const site = siteOf(from, reader);
  const routes = site ? routesOf(from, routeFieldsOf(reader.document(to)), site) : [];
  const plain = [withoutExtension(from), stemOf(from)].filter((name) => name.includes('/') || isNumberedName(name));
  return [...plain.map((name): PageName => [name, undefined]), ...routes.map((route): PageName => [route, site])];
}

function isInUse(name: string, site: Site | undefined, reader: Reader): boolean {
  const isThere = (base: string): boolean =>
    ['', ...pageEndings].some((ending) => exists(reader.locate(childOf(base, name + ending))));
  if (site) return isThere(site.content) || pagesByUrl(site.content, site.generator.name, reader).has(name);
  return isThere('') || (!name.includes('/') && reader.named(`${name}.md`).length > 0);
}

function routeSearch(pages: readonly Move[], moves: readonly Move[], reader: Reader): NameSearch {
  // A folder has a route too, as if it had an index.
  const folders = moves
    .filter(({ to }) => reader.locate(to).type === 'folder')
    .map(({ from, to }) => ({ from: childOf(from, 'index.md'), to: childOf(to, 'index.md') }));
  const names = [...pages, ...folders].flatMap((move) => namesOf(move, reader));
  const former = new Map(names.filter(([name, site]) => name !== '' && !isInUse(name, site, reader)));
  const starts = [...new Set(Array.from(former.keys(), (name) => literally(segmentsOf(name)[0] ?? '')))];
  const pattern = new RegExp(`(?<![\\w.@-])(?:${starts.join('|')})(?![\\w-])[\\p{L}\\p{N}_.@+~/-]{0,300}`, 'gu');

  function occurrenceAt(file: string, text: string, { index, 0: written }: RegExpExecArray): Occurrence[] {
    const path = written.replace(/(?:(?:\/index)?\.html)?[./]*$/, '');
    const name = endsOf(path).find((end) => former.has(end));
    if (name === undefined) return [];
    const [site, whole] = [former.get(name), foldersUpTo(text, index) + path];
    // In `new/guide/setup`, the old route is only the end of one that is in use.
    const longer = endsOf(whole).filter((end) => end.length > name.length);
    if (longer.some((end) => isInUse(end, site, reader) || isInUse(end, undefined, reader))) return [];
    const span = { start: index + path.length - name.length, end: index + path.length };
    if (name.includes('/') || !site || isNumberedName(name)) return [{ ...span, name }];
    // One name is only a word, unless the site has it as a whole route, or its own code has it in quotes.
    const isRoute =
      whole === `/${childOf(site.generator.contentUrl ?? '', name)}` || (whole === name && written.endsWith('.html'));
    const isSure = isRoute ? isWithin(site.folder, file) : isQuoted(text, span) && folderOf(file) === site.folder;
    return isSure ? [{ ...span, name }] : [];
  }

  return (file, text) =>
    (former.size > 0 ? [...text.matchAll(pattern)] : []).flatMap((match) => occurrenceAt(file, text, match));
}

const wikilinkName = /\[\[([^[\]|#\r\n]{1,300})[\]|#]/g;

/** Double brackets hold a note's name also where they are no reference: in a query, or outside any known vault. */
function wikilinkSearch(pages: readonly Move[], reader: Reader): NameSearch {
  const byName = groupBy(pages, ({ from }) => fold(stemOf(from)));
  const isFormer = (name: string): boolean => {
    const fits = (file: string): boolean => endsWithPath(fold(withoutExtension(file)), fold(name));
    const wasName = byName.get(fold(nameOf(name)))?.some(({ from }) => fits(from)) ?? false;
    return wasName && !reader.named(`${nameOf(name)}.md`).some(fits);
  };
  return (_file, text) =>
    [...text.matchAll(wikilinkName)].flatMap(({ index, 1: name = '' }) =>
      isFormer(name) ? { start: index + 2, end: index + 2 + name.length, name } : [],
    );
}

/** `reader` is as the moves left it. */
export function formerPageSearch(moves: readonly Move[], reader: Reader): NameSearch {
  const pages = movedPages(moves, reader);
  const searches = [routeSearch(pages, moves, reader), wikilinkSearch(pages, reader)];
  return (file, text) => searches.flatMap((search) => search(file, text));
}
