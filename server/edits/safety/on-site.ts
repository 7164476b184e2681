// A page's links must work once its site is built, which is more than resolving among the files.

import { childOf, hasMarkdownExtension, isWithin, relativeTo } from '../../base/paths';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import { frontMatterOf } from '../../references/facts/title';
import { hostsOf } from '../../references/sites/includes';
import { namesFile } from '../../references/sites/lookup';
import { startsBelowFolder } from '../../references/sites/routes';
import type { Site } from '../../references/sites/site';
import { isLearned, isPatterned } from '../../references/sites/site';
import { siteOf } from '../../references/sites/sites';
import { lacksPluginForPaths } from '../../references/sites/spell';

function isDraft(file: string, reader: Reader): boolean {
  const document = reader.document(file);
  const says = (field: string, value: string): boolean =>
    !!document && frontMatterOf(document).texts(field).includes(value);
  return says('draft', 'true') || says('published', 'false');
}

function isBuiltPage(file: string, { content, generator }: Site, reader: Reader): boolean {
  const list = generator.listOfPages && reader.text(childOf(content, generator.listOfPages));
  return hasMarkdownExtension(file) && (!list || list.includes(relativeTo(content, file))) && !isDraft(file, reader);
}

/** A host may add a slash to a URL such as `/guide/setup`, and a relative route then starts one folder further down. */
const hasSureStart = (route: string, site: Site): boolean =>
  /^\/|\.html$/.test(route) || site.relativeTo[0] !== 'folder';

/** Whether a link to `file`, written in the style of `path`, surely works on the site that `from` is in, if any. */
export function worksOnSite(path: string, file: string, from: Document, reader: Reader): boolean {
  // A path in an included file may start at its own folder or at the including page's.
  if (!path.startsWith('/') && hostsOf(from.path, reader).length > 0) return false;
  const site = siteOf(from.path, reader);
  if (!site) return true;
  // Links teach enough of a site to tell what is likely broken, but not how it serves each page.
  if (isLearned(site)) return false;
  const hasSureUrl = (page: string): boolean =>
    isBuiltPage(page, site, reader) && !(site.hasPatterns && isPatterned(page, site));
  if (!namesFile(path)) return hasSureStart(path, site) && [from.path, file].every(hasSureUrl);
  if (hasMarkdownExtension(path) && isBuiltPage(from.path, site, reader) && !isBuiltPage(file, site, reader))
    return false;
  if (path.startsWith('/')) return true;
  if (!hasMarkdownExtension(path) && startsBelowFolder(from.path, site)) return false;
  // A static file is served at a URL of its own, so the way to it on the disk may lead nowhere.
  const isContent = isWithin(site.content, file) && !site.statics.some((folder) => isWithin(folder, file));
  return isContent && !(hasMarkdownExtension(path) && lacksPluginForPaths(from.path, reader));
}
