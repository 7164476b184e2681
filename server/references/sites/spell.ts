import {
  childOf,
  folderOf,
  hasMarkdownExtension,
  isWithin,
  join,
  leavesRoot,
  nameOf,
  relativeTo,
} from '../../base/paths';
import { derived } from '../../model/derived';
import type { Document } from '../../model/document';
import { checkedDocuments, exists, type Reader } from '../../model/reader';
import { isPathReference } from '../../model/reference';
import type { NewAddress } from '../../model/resolution';
import { movedPath } from '../../model/resolution';
import { pathLike } from '../../syntax/destination';
import { pathFrom } from '../paths/files';
import type { Generator } from './generator';
import { writtenRoutes } from './learning/written-routes';
import { baseOf, namesFile, type Route } from './lookup';
import { namedSiteOf } from './named';
import { plainUrl, plainUrlsOf, type RouteFields, routeFieldsOf, urlOf } from './pages';
import { prefixesOf } from './prefixes';
import { findRoute } from './routes';
import type { Mount, Site } from './site';
import { isLearned, isPatterned } from './site';
import { siteOf, taughtSiteOf } from './sites';
import { siteFor } from './unserved';

/** What a route that leads nowhere would have been, so that its fix is a route too. */
function intendedRoute(path: string, site: Site, reader: Reader): Omit<Route, 'file'> | undefined {
  if (!path.startsWith('/') && namesFile(path)) return undefined;
  const url = join('', path);
  const [prefix] = path.startsWith('/') && url.includes('/') ? prefixesOf(url, site, reader) : [];
  return { root: site.content, prefix: prefix?.path ?? '', url };
}

/** The URL of `target`. Where a page has several, such as a post with or without its date, the sort that `route` uses. */
function pageLike(route: Route | undefined, target: string, fields: RouteFields, generator: Generator): string {
  const own = urlOf(target, fields, generator);
  if (!route || own !== urlOf(target, {}, generator)) return own;
  const sort = plainUrlsOf(relativeTo(route.root, route.file), generator).indexOf(plainUrl(route.url));
  return plainUrlsOf(target, generator)[sort] ?? own;
}

/** The folder from which the site serves `file`, if that is not `style`'s own. */
function remounted(style: Mount, to: NewAddress, { mounts }: Site): Mount {
  const holds = ({ folder }: Mount): boolean => isWithin(movedPath(to, folder), to.file);
  return [style, ...mounts].find(holds) ?? style;
}

/** The URL of `target`, a file's path below the route's root, in the style of `path`. */
function urlLike(path: string, route: Route | undefined, target: string, page: string): string {
  if (route && relativeTo(route.root, route.file) === target) return route.url;
  if (route ? route.file === join(route.root, route.url) : hasMarkdownExtension(path)) return target;
  const ending = path.endsWith('.html') ? '.html' : '';
  if (route?.start === 'pattern') return childOf(folderOf(route.url), nameOf(page).replace(/^[\d-]{11}/, '') + ending);
  return ending && /(?:^|\/)(?:index|readme)\.\w+$/i.test(target) ? childOf(page, 'index.html') : page + ending;
}

/** The route to `to` in the style of `path`. Undefined when `path` is no route, or `to` has none. */
export function spellRoute(path: string, to: NewAddress, from: Document, reader: Reader): string | undefined {
  const site = path === '' ? undefined : siteFor(path, from, reader);
  if (!site) return undefined;
  const route = findRoute(path, from, reader);
  const namesFolder = !route && exists(reader.locate(pathFrom(folderOf(from.path), path)));
  const style =
    route ?? (hasMarkdownExtension(to.file) && !namesFolder ? intendedRoute(path, site, reader) : undefined);
  if (!style) return undefined;
  const own = { prefix: style.prefix, folder: style.root };
  const { prefix, folder } = path.startsWith('/') ? remounted(own, to, site) : own;
  const [root, content, page] = [movedPath(to, folder), movedPath(to, site.content), movedPath(to, from.path)];
  if (!isWithin(content, page)) return undefined;
  // A content folder that moves as a whole is served where it was.
  const keepsPlace = route && !isLearned(site) && relativeTo(site.content, route.file) === relativeTo(content, to.file);
  if (keepsPlace && path.startsWith('/') && !namesFile(path) && isWithin(content, to.file)) return path;
  // The site cannot show a page that has left it, so the route stays, and is reported.
  if (!isWithin(root, to.file) && !leavesRoot(style.url))
    return to.moved && route && !namesFile(path) && hasMarkdownExtension(route.file) ? path : undefined;

  const target = relativeTo(root, to.file);
  const fields = routeFieldsOf(reader.document(route && to.moved ? route.file : to.file));
  const url = urlLike(path, route, target, pageLike(route, target, fields, site.generator));
  if (path.startsWith('/') || style.start === 'root') return pathLike(path, '', join(prefix, url));
  const [before, after] = [relativeTo(site.content, from.path), relativeTo(content, page)];
  if (route && url === route.url && before === after) return path;
  return pathLike(path, hasMarkdownExtension(path) ? folderOf(after) : baseOf(after, from, site, style.start), url);
}

/** The route for a new link to `to`, in a site whose build would leave a path to a markdown file as it is. */
export function newRouteTo(to: NewAddress, from: Document, reader: Reader): string | undefined {
  if (!hasMarkdownExtension(to.file) || siteOf(from.path, reader)?.generator.readsFilePaths !== undefined)
    return undefined;
  const site = taughtSiteOf(from.path, reader);
  if (!site || !prefersRoutes(from, site, reader)) return undefined;
  const { generator, content } = site;
  const fields = routeFieldsOf(to.document ?? reader.document(to.file));
  const urlBelow = (folder: string): string => urlOf(relativeTo(folder, to.file), fields, generator);
  const slash = site.relativeTo[0] === 'page' ? '/' : '';
  const mount = site.mounts.find(({ folder }) => isWithin(folder, to.file));
  if (mount) return pathLike(`/x${slash}`, '', join(mount.prefix, urlBelow(mount.folder)));
  if (!isWithin(content, to.file)) return undefined;
  if (generator.alias?.of === 'content') return `${generator.alias.name}/${relativeTo(content, to.file)}`;
  // A relative route holds whatever base path the site is served under.
  return pathLike(`./x${slash}`, baseOf(relativeTo(content, from.path), from, site), urlBelow(content));
}

/** Whether `file` is in a site that lacks the plugin with which a path to a markdown file would work. */
export function lacksPluginForPaths(file: string, reader: Reader): boolean {
  const site = namedSiteOf(file, reader);
  if (!site?.generator.filePathsNeed) return false;
  // It leaves the pages of collections alone.
  if (isPatterned(file, site)) return true;
  const [name, plugin] = site.generator.filePathsNeed;
  const packages = reader.text(childOf(site.folder, name));
  return packages !== undefined && !plugin.test(packages);
}

/** How many more routes a page has than links to markdown files. */
function leadOfRoutes(page: Document): number {
  const toFiles = page.references.filter(
    (reference) => reference.kind.plain && isPathReference(reference) && hasMarkdownExtension(reference.path),
  );
  return (page.details.get(writtenRoutes)?.size ?? 0) - toFiles.length;
}

const leadOfRoutesIn = derived((folder: string, reader: Reader): number =>
  checkedDocuments(reader).reduce((lead, page) => lead + (isWithin(folder, page.path) ? leadOfRoutes(page) : 0), 0),
);

/**
 * Many sites read file paths through a plugin or a hook, and a page that links to files shows that this one does. Where
 * the page does not tell, and only a few links say that this is a site at all, the other pages decide.
 */
function prefersRoutes(from: Document, site: Site, reader: Reader): boolean {
  const lead = leadOfRoutes(from);
  return (lead === 0 && isLearned(site) ? leadOfRoutesIn(site.content, reader) : lead) >= 0;
}
