// Why a link that leads nowhere in the files of a site may work once the site is built.

import {
  ancestorsFrom,
  childOf,
  folderOf,
  hasMarkdownExtension,
  isWithin,
  join,
  nameOf,
  relativeTo,
  segmentsOf,
  withoutExtension,
} from '../../base/paths';
import type { Document } from '../../model/document';
import { nearestWith, type Reader } from '../../model/reader';
import { fateOf } from '../history/fate';
import { isKnown } from './generator';
import { hostsOf } from './includes';
import { foldersWithMadePages, hasImportedPages, isPublishedElsewhere, wasNeverPage } from './learning/gaps';
import { isFile, namesFile } from './lookup';
import { plainUrl, routeFieldsOf } from './pages';
import { isPatterned, type Site } from './site';
import { siteOf } from './sites';
import { bestTrail, placeOfRoute, siteFor } from './unserved';

/** `_note.md`, or a file in `_includes/` or `snippets/`. */
const partial = /(?:^|\/)(?:_(?!index\.|sidebar\.|navbar\.)[^/]*$|_?(?:includes?|partials?|snippets?|reusables?)\/)/;

/** A part of other pages takes its anchors, labels and URL from them. Where speclink knows those pages, it looks there. */
export function doubtAboutPartial(from: Document, reader: Reader): string | undefined {
  const isPart = partial.test(from.path) && siteOf(from.path, reader) !== undefined;
  return isPart && hostsOf(from.path, reader).length === 0
    ? 'this file looks like a part of other pages, where it may lead somewhere'
    : undefined;
}

/** Whether a page of the site ends in the same two names, which suggests that it has moved. */
function hasMoved(url: string, site: Site, reader: Reader): boolean {
  const name = nameOf(url);
  const files = [`${name}.md`, `${name}.mdx`].flatMap((file) => reader.named(file));
  const isAlike = (file: string): boolean =>
    segmentsOf(url).length <= 2 || nameOf(folderOf(file)) === nameOf(folderOf(url));
  return files.some((file) => isWithin(site.content, file) && isAlike(file));
}

/** The file that a build turns into the missing `path`. */
function sourceOf(path: string, { generator }: Site, reader: Reader): string | undefined {
  if (nameOf(path) === generator.readmeAs)
    return reader.spellingsOf(folderOf(path), 'README.md').map((name) => childOf(folderOf(path), name))[0];
  const namesakeOfType = (...types: string[]): string | undefined =>
    types.map((type) => `${withoutExtension(path)}.${type}`).find((file) => isFile(file, reader));
  if (path.endsWith('.css')) return namesakeOfType('scss', 'sass', 'less');
  // A site that does not read paths to files has a plugin for them, which may take either extension.
  return path.endsWith('.md') && !generator.readsFilePaths ? namesakeOfType('mdx') : undefined;
}

/** `place` is where the missing page would be. */
export function doubtAboutMadePage(place: string, { generator }: Site, reader: Reader): string | undefined {
  const { pageMaker } = generator;
  const folder = pageMaker && nearestWith(pageMaker, folderOf(place), reader);
  return pageMaker && folder !== undefined ? `${childOf(folder, pageMaker)} may make it` : undefined;
}

function doubtAboutRelative(from: Document, site: Site, reader: Reader): string | undefined {
  if (site.generator.patternHidesBase && isPatterned(from.path, site) && !routeFieldsOf(from).permalink)
    return 'a pattern places this page, so it is not known where its routes start';
  return doubtAboutPartial(from, reader);
}

export function doubtAboutRoute(path: string, from: Document, reader: Reader): string | undefined {
  const isRooted = path.startsWith('/');
  const site = siteFor(path, from, reader);
  if (!site) {
    const isElsewhere = isRooted && !namesFile(path) && isPublishedElsewhere(path, from, reader);
    return isElsewhere ? 'this page seems to be written for a site whose other pages are not here' : undefined;
  }
  const place = placeOfRoute(path, from, reader) ?? join(folderOf(from.path), path);
  const source = sourceOf(place, site, reader);
  if (source !== undefined) return `the site may make it from ${nameOf(source)}`;
  const made = doubtAboutMadePage(place, site, reader);
  if (made !== undefined) return made;
  const trail = bestTrail(path, from, site, reader);
  const { madePages, servesOnlyFiles } = site.generator;
  const url = plainUrl(trail?.attempt.url ?? relativeTo(site.content, place));
  if (site.hasMadePages && madePages?.[1].test(url) && fateOf(place, reader) === undefined)
    return 'the site makes such pages from code or from an API description';
  if (!trail || hasMarkdownExtension(path)) return undefined;
  if (!isRooted) return doubtAboutRelative(from, site, reader);
  if (servesOnlyFiles) return undefined;

  const { missingFolders, root } = trail;
  const folders = ancestorsFrom(join('', path));
  const version = /\/(v?\d+(?:\.[\dx]+)+|v\d+)\//.exec(path)?.[1];
  if (version !== undefined && missingFolders > 0) return `version ${version} may be built from another branch`;
  if (missingFolders <= 2 && hasMoved(url, site, reader)) return undefined;
  if (missingFolders > 0)
    return `nothing here is served below /${folders[missingFolders]}, so that part of the site may come from elsewhere`;
  if (!isKnown(site.generator) && reader.locate(join(root, url)).type === 'folder')
    return 'that is a folder of the site, which may lead to its first page';
  if (namesFile(path)) return undefined;
  if (foldersWithMadePages(site.content, reader).includes(folders[1] ?? ''))
    return `many pages below /${folders[1]} have no file, so a build may make them`;
  if (!wasNeverPage(join(root, url), reader)) return undefined;
  if (segmentsOf(url).length === 1)
    return 'git has never had that page, so it may be a part of the site that code or a plugin makes';
  return hasImportedPages(site.content, reader)
    ? 'this site links to several pages that git has never had, so a build may bring them in'
    : undefined;
}
