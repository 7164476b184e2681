import type { SiteOnlySpan } from '../../markdown/outline';
import type { RouteBase } from '../../settings/names';
import type { SlugStyle } from './slugs';

/**
 * How a site turns files into pages. Each known generator has a preset, and a site that is learned from its links has one
 * that assumes little. Folders are relative to the one that holds the marker.
 */
export interface Generator {
  name: string;
  /** The files or folders that mark a site. YAML, TOML and JSON ones are read as its settings. Code is never run. */
  markers: string[];
  /** A setting without which a marker is some other tool's file. */
  markerNeeds?: Record<string, string>;
  /** The same for text that the marker must hold. */
  markerHolds?: Record<string, RegExp>;
  /** The same for a file that must lie beside the marker. */
  markerBeside?: Record<string, string>;
  /** Inside one of its sites, this marker only marks a part of that site. */
  partMarker?: string;
  /** A `*` stands for each folder there. */
  content: string[];
  /** Further folders of the site's markdown, which other pages do not reach by a plain `/x`. */
  otherContent?: string[];
  /** Folders of translations, which take what they lack from the first content folder. */
  translations?: string[];
  static: string[];
  /** Further folders where `/x` may start. Their pages may be code. */
  pages: string[];
  /** The dotted names of the data-only settings that change the above. A `*` stands for each key there. */
  settings?: {
    content?: string[];
    static?: string;
    /** Its path is the site's base. */
    url?: string;
    /** The setting, and its value, with which pages are `x.html` and not `x/`. */
    flatUrls?: [name: string, value: RegExp];
    /** The same for the reverse. */
    folderUrls?: [name: string, value: RegExp];
    /** Without it, no page is `patterned`. */
    patterns?: string;
  };
  /** Found in a marker that is code when it has `x.md` served as `x/`. */
  trailingSlash?: RegExp;
  /** Its build serves a folder's `README.md` as if it were called this. */
  readmeAs?: string;
  /** The file, in the content folder, that lists all the pages that are built. */
  listOfPages?: string;
  /** Code may set a base path, which nobody can read from outside. */
  hiddenBase?: boolean;
  /** The path that its content is usually served under, below any base. */
  contentUrl?: string;
  /** A name at the start of a URL that picks a language or a version of the content. */
  edition?: RegExp;
  relativeTo: RouteBase;
  /** A name in a path, as it appears in a URL. */
  segment?(name: string): string;
  /** Pages with these names stand for their folder. */
  indexNames: RegExp;
  /** `x.fr.md` is the French edition of `x.md`. */
  languageInName?: boolean;
  /** Each folder at the top of the content is a page, with or without an index. */
  listsSections?: boolean;
  /** Front matter fields that give the whole route, and those that give its last part unless they start with `/`. */
  routeFields?: { whole?: string[]; last?: string[] };
  /** Pages that a pattern of dates and categories places, so that only the last part of their URL is known. */
  patterned?: RegExp;
  /** Such a page's relative routes start at a URL that is just as unknown. */
  patternHidesBase?: boolean;
  /** The tags of its templates that name a page. */
  pageTags?: string[];
  /** That last part may be made from the page's title. */
  hasTitlesInUrls?: boolean;
  /** URLs that it serves without a file. */
  generated?: RegExp;
  /** A name that a path to a file may start with, and the folder that it stands for. */
  alias?: { name: string; of: 'folder' | 'content' };
  /** Relative paths that it also looks for from the top of the content and of the site. */
  fromTop?: RegExp;
  /** It turns a link to `x.md` into a link to that page. Where it does not, a new link is written as a route. */
  readsFilePaths?: boolean;
  /** It does so only by a plugin. Where the site has this list of its packages, that must name the plugin. */
  filePathsNeed?: [file: string, plugin: RegExp];
  /** Every page is a file, or is `generated`: no code or plugin is likely to serve another. */
  servesOnlyFiles?: boolean;
  /** Found in the site's settings when pages are made from something else, and the URLs that those may have. */
  madePages?: [settings: RegExp, urls: RegExp];
  /** A file in the content that makes pages at and below its own folder. */
  pageMaker?: string;
  /** Absent when they are GitHub's. Fragments are compared loosely where they are `unknown`. */
  slugs?: SlugStyle | 'unknown';
  /** Found in the site's settings when they choose other slugs, which are then unknown. */
  ownSlugs?: RegExp;
  /** `{#id .class}` may follow any block or link. */
  attributeLists?: boolean;
  /** The syntax whose indented body it reads as markdown, where CommonMark sees code. */
  readsBodiesOf?: SiteOnlySpan['syntax'];
  /** Captures the text of headings that CommonMark does not see. */
  moreHeadings?: RegExp;
  /** Anchors that it makes from no heading. */
  anchors?: RegExp;
  /** Its own syntax for text, and so headings, that speclink cannot see. */
  writesText?: RegExp;
  /** Holds the site's own plugins, which may write anything into a page. */
  pluginFolder?: string;
  /** Found in the site's settings when a plugin supplies link labels. */
  labelPlugins?: RegExp;
  /** A label's definition may be indented, and may interrupt a paragraph. */
  hasLooseDefinitions?: boolean;
  /** Its slugs spell other scripts, and emoji, in Latin letters. */
  transliterates?: boolean;
  /** A link may name a label, `(name)=`, on any page. */
  hasGlobalLabels?: boolean;
}

/** False for the presets that stand in for a generator that speclink does not know. */
export const isKnown = ({ markers }: Generator): boolean => markers.length > 0;
