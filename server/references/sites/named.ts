// The sites that a generator's own file, or speclink's settings, name. Finding them takes no look at any page.
import { uniqueBy } from '../../base/collections';
import { endsWithPath, folderOf, isWithin, join, nameOf } from '../../base/paths';
import { derived } from '../../model/derived';
import type { Reader } from '../../model/reader';
import type { Settings } from '../../settings/settings';
import { parseData, stringsAt, valuesAt } from '../../syntax/data';
import type { Generator } from './generator';
import { anyTidyingGenerator, generators } from './generators';
import { foldersAt, nearestAbove, plainSite, type Site } from './site';

/** Many tools have a file of this name, so it is read only where there is content for it. */
function mayMark(marker: string, folder: string, generator: Generator, reader: Reader): boolean {
  const beside = generator.markerBeside?.[marker];
  if (beside) return reader.spellingsOf(folder, beside).length > 0;
  return !generator.markerNeeds?.[marker] || foldersAt(folder, generator.content, reader).length > 0;
}

function sitesMarkedBy(marker: string, path: string, generator: Generator, reader: Reader): Site[] {
  const folder = join('', path.slice(0, -marker.length));
  if (!mayMark(marker, folder, generator, reader)) return [];
  const held = generator.markerHolds?.[marker];
  const isData = /\.(?:ya?ml|toml|json)$/.test(marker);
  const text = isData || held || generator.trailingSlash ? (reader.text(path) ?? '') : '';
  const data = isData && generator.settings && parseData(text, marker.endsWith('.toml') ? 'toml' : 'yaml');
  const has = (name: string | undefined): boolean => name === undefined || valuesAt(data, name).length > 0;
  if (!has(generator.markerNeeds?.[marker]) || held?.test(text) === false) return [];

  const { settings = {} } = generator;
  const values = (name: string | undefined): string[] => (name ? stringsAt(data, name) : []);
  const says = (setting?: [string, RegExp]): boolean => values(setting?.[0]).some((value) => setting?.[1].test(value));
  const folders = (usual: string[] = [], declared: string[] = []): string[] =>
    foldersAt(folder, declared.length > 0 ? declared : usual, reader);
  const contents = folders(generator.content, settings.content?.flatMap(values));
  const statics = folders(generator.static, values(settings.static));
  const roots = [...statics, ...folders(generator.pages), ...contents, folder];
  const siteAt = (content: string, original?: string): Site => ({
    ...plainSite(generator, content),
    marker: path,
    folder,
    original,
    statics,
    roots: [...new Set([content, ...roots])],
    base: join('', (values(settings.url)[0] ?? '').replace(/^(?:\w+:)?\/\/[^/]*/, '')),
    relativeTo: [says(settings.flatUrls) ? 'folder' : generator.relativeTo],
    servesFolders: says(settings.folderUrls) || (generator.trailingSlash?.test(text) ?? false),
    hasPatterns: has(settings.patterns),
    hasMadePages: generator.madePages?.[0].test(text) ?? false,
    hasUnknownSlugs: generator.slugs === 'unknown' || (generator.ownSlugs?.test(text) ?? false),
    pluginsSupplyLabels: generator.labelPlugins?.test(text) ?? false,
  });
  return [
    ...[...contents, ...folders(generator.otherContent)].map((content) => siteAt(content)),
    ...folders(generator.translations).map((content) => siteAt(content, contents[0])),
  ];
}

function markedSites(reader: Reader): Site[] {
  const sites = Object.values(generators).flatMap((generator) =>
    generator.markers.flatMap((marker) =>
      reader
        .named(nameOf(marker))
        .filter((path) => endsWithPath(path, marker))
        .flatMap((path) => sitesMarkedBy(marker, path, generator, reader)),
    ),
  );
  const withParts = new Map(sites.filter(({ generator }) => generator.partMarker).map((site) => [site.content, site]));
  const isPart = ({ marker = '', content, generator }: Site): boolean =>
    nameOf(marker) === generator.partMarker &&
    content !== '' &&
    nearestAbove(folderOf(content), withParts) !== undefined;
  return sites.filter((site) => !isPart(site));
}

function declaredSites(entry: Settings['sites'][number], marked: readonly Site[], reader: Reader): Site[] {
  if (entry.generator === 'none') return [];
  const named = entry.generator && generators[entry.generator];
  const statics = foldersAt('', entry.static === undefined ? [] : [entry.static], reader);
  return foldersAt('', [entry.content], reader).map((content): Site => {
    const same = marked.find((other) => other.content === content && other.generator === (named ?? other.generator));
    const site = same ?? plainSite(named ?? anyTidyingGenerator, content);
    return {
      ...site,
      isDeclared: true,
      statics: [...statics, ...site.statics],
      roots: [...new Set([content, ...statics, ...site.roots])],
      base: entry.base ?? site.base,
      relativeTo: entry.relativeTo ? [entry.relativeTo] : site.relativeTo,
    };
  });
}

/** Whether the settings say that `path` is in no site. A site that they declare further down still is one. */
export function isDeclaredPlain(path: string, reader: Reader): boolean {
  const around = reader.settings.sites.filter(({ content }) => isWithin(content, path));
  return around.sort((a, b) => b.content.length - a.content.length)[0]?.generator === 'none';
}

/** By content folder. */
export const namedSites = derived((reader: Reader): ReadonlyMap<string, Site> => {
  const marked = markedSites(reader);
  const declared = reader.settings.sites.flatMap((entry) => declaredSites(entry, marked, reader));
  const sites = [...declared, ...marked].filter(({ content }) => !isDeclaredPlain(content, reader));
  return new Map(uniqueBy(sites, ({ content }) => content).map((site) => [site.content, site]));
});

/** The named site whose content folder holds `file` most closely. */
export function namedSiteOf(file: string, reader: Reader): Site | undefined {
  const site = nearestAbove(file, namedSites(reader));
  return site && !isDeclaredPlain(file, reader) ? site : undefined;
}
