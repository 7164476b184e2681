import { folderOf, hasMarkdownExtension, join, relativeTo } from '../../base/paths';
import { derivedPerDocument } from '../../model/derived';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import { isPathReference, type PathReference, type Reference } from '../../model/reference';
import { standsForFolder } from '../facts/folder-document';
import { baseOf, isFile, namesFile, type Route, routeIn } from './lookup';
import { namedSiteOf } from './named';
import type { Site } from './site';
import { taughtSiteOf } from './sites';

/** Inside a site, what `path` names as a route. A relative path to a file that is there is never one. */
export function findRoute(path: string, from: Document, reader: Reader): Route | undefined {
  const isRooted = path.startsWith('/');
  if (path === '' || (!isRooted && isFile(join(folderOf(from.path), path), reader))) return undefined;
  const named = namedSiteOf(from.path, reader);
  const route = named && routeIn(named, path, from, reader);
  if (route) return route;
  // Nothing that links teach could change these answers, so most workspaces are spared the learning.
  if (isRooted ? isFile(join('', path), reader) : hasMarkdownExtension(path)) return undefined;
  const taught = taughtSiteOf(from.path, reader);
  return taught === named ? undefined : taught && routeIn(taught, path, from, reader);
}

/** Markdown and HTML may differ in where their paths start, as a site may rewrite only the first. */
export const isInHtml = ({ start }: PathReference, { text }: Document): boolean => /["'=]/.test(text.charAt(start - 1));

/** The site leaves a path to an image as it is, and serves the page as a folder of its own. */
export const startsBelowFolder = (page: string, site: Site): boolean =>
  !site.generator.readsFilePaths && site.relativeTo[0] === 'page' && !standsForFolder(page);

export const isRelativeAsset = (reference: Reference): reference is PathReference =>
  reference.kind.plain &&
  isPathReference(reference) &&
  namesFile(reference.path) &&
  !/^\/|\.mdx?$/i.test(reference.path);

/** For markdown and for HTML, how many more of the page's images and downloads start at its URL than at its folder. */
const pageStartSurplusOf = derivedPerDocument((from, reader): { markdown: number; html: number } => {
  const surplus = { markdown: 0, html: 0 };
  for (const asset of from.references.filter(isRelativeAsset)) {
    const syntax = isInHtml(asset, from) ? 'html' : 'markdown';
    if (isFile(join(folderOf(from.path), asset.path), reader)) surplus[syntax]--;
    else if (findRoute(asset.path, from, reader)?.start === 'page') surplus[syntax]++;
  }
  return surplus;
});

/**
 * Where the site looks for an image or a download that is there from the page's folder, if that is elsewhere. It is when
 * the page's other such paths work only from its URL: then the site rewrites none of them, and this one lacks a `../`.
 */
export function misplacedAssetOf(link: PathReference, from: Document, reader: Reader): string | undefined {
  if (!isRelativeAsset(link) || !isFile(join(folderOf(from.path), link.path), reader)) return undefined;
  if (pageStartSurplusOf(from, reader)[isInHtml(link, from) ? 'html' : 'markdown'] <= 0) return undefined;
  const site = taughtSiteOf(from.path, reader);
  if (!site || site.generator.readsFilePaths || site.relativeTo[0] !== 'page') return undefined;
  const path = join(site.content, join(baseOf(relativeTo(site.content, from.path), from, site, 'page'), link.path));
  return routeIn({ ...site, relativeTo: ['page'] }, link.path, from, reader) ? undefined : path;
}
