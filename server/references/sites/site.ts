import { childOf, join, relativeTo } from '../../base/paths';
import type { Reader } from '../../model/reader';
import type { RouteBase } from '../../settings/names';
import type { Generator } from './generator';

/** A folder that is served below a URL: with the prefix `docs`, `/docs/x` is `x` in the folder. */
export interface Mount {
  prefix: string;
  folder: string;
}

/** One content folder of a documentation site, whether a marker, the settings or its links describe it. */
export interface Site {
  generator: Generator;
  /** The file that marks it. Undefined for a site that only the settings or its links describe. */
  marker: string | undefined;
  /** The settings describe it, so nothing is learned about it. */
  isDeclared: boolean;
  /** The folder of the site's project, which holds the marker. */
  folder: string;
  content: string;
  /** The content that this one translates. */
  original: string | undefined;
  statics: string[];
  /** Where `/x` may start, in order. */
  roots: string[];
  /** Further folders that its links reach. */
  mounts: Mount[];
  /** The path that the site is served under, when its settings say. */
  base: string;
  /** Where relative routes start, the usual place first. */
  relativeTo: RouteBase[];
  /** Its settings serve `x.md` as `x/`, though the generator's default is `x.html`. */
  servesFolders: boolean;
  hasPatterns: boolean;
  hasMadePages: boolean;
  /** Fragments are compared loosely, since it is not known how headings are named. */
  hasUnknownSlugs: boolean;
  pluginsSupplyLabels: boolean;
}

/** Nothing but its links describes it. */
export const isLearned = ({ marker, isDeclared }: Site): boolean => marker === undefined && !isDeclared;

/** It is a sort of page, such as a post, that a pattern of dates or titles may place. */
export const isPatterned = (file: string, { content, generator }: Site): boolean =>
  generator.patterned?.test(relativeTo(content, file)) ?? false;

/** The site at `content` when nothing more is known of it. */
export const plainSite = (generator: Generator, content: string): Site => ({
  generator,
  marker: undefined,
  isDeclared: false,
  folder: '',
  content,
  original: undefined,
  statics: [],
  roots: [content],
  mounts: [],
  base: '',
  relativeTo: [generator.relativeTo],
  servesFolders: false,
  hasPatterns: generator.settings?.patterns === undefined,
  hasMadePages: false,
  hasUnknownSlugs: generator.slugs === 'unknown',
  pluginsSupplyLabels: false,
});

/** The real folders that `patterns` name from `folder`. A `*` stands for each name there. */
export function foldersAt(folder: string, patterns: readonly string[], reader: Reader): string[] {
  const enter = (folders: string[], name: string): string[] =>
    folders.flatMap((above) =>
      name === '*' ? reader.namesIn(above).map((child) => childOf(above, child)) : join(above, name),
    );
  return patterns
    .flatMap((pattern) => pattern.split('/').reduce(enter, [folder]))
    .map((path) => reader.locate(path))
    .filter(({ type }) => type === 'folder')
    .map(({ path }) => path);
}

/** What `byFolder` has for the nearest folder above `file`. */
export function nearestAbove<Value>(file: string, byFolder: ReadonlyMap<string, Value>): Value | undefined {
  if (byFolder.size === 0) return undefined;
  for (let end = file.length; end > 0; end = file.lastIndexOf('/', end - 1)) {
    const value = byFolder.get(file.slice(0, end));
    if (value !== undefined) return value;
  }
  return byFolder.get('');
}
