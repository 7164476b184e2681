// Which files of settings speclink knows, and which of their values are paths.

import type { DataSyntax } from '../../syntax/scalars';

/**
 * - `path`: a file or folder that must exist.
 * - `page`: a file that must exist, unless it has no extension and so may be a URL.
 * - `stem`: a page that must exist, with or without its extension.
 * - `optional`: a path that a theme or a build may supply.
 * - `glob`: a pattern, of which the names before the first wildcard are a path. It need not match anything.
 */
export type ValueSort = 'path' | 'page' | 'stem' | 'optional' | 'glob';

export interface PathSetting {
  /** Matches the keys that lead to the value, joined by dots. */
  keys: RegExp;
  sort: ValueSort;
  /** It starts at the site's content folder, and not beside the file of settings. */
  isInContent?: boolean;
}

export interface Layout {
  syntax: DataSyntax;
  paths: PathSetting[];
  /** The keys of the setting that names the content folder, and the folder that is meant without it. */
  content?: { keys: string; usual: string };
  /** Matches the keys and value of a setting, as `keys=value`, which lets code add pages that no file holds. */
  addsPages?: RegExp;
}

export const ownLayout: Layout = {
  syntax: 'json',
  paths: [
    { keys: /^(?:bibliography|specDirs|skillRoots|sites\.(?:content|static))$/, sort: 'path' },
    { keys: /^(?:exclude|sourceFiles|records|\w+\.files)$/, sort: 'glob' },
  ],
};

/** MkDocs plugins that are known to make no page of their own. */
const plainPlugins =
  'search|tags|social|meta|privacy|offline|minify|redirects|glightbox|macros|autorefs|mkdocstrings|git-';

const mkdocs: Layout = {
  syntax: 'yaml',
  content: { keys: 'docs_dir', usual: 'docs' },
  paths: [
    { keys: /^nav(?:\.|$)|^plugins\.redirects\.redirect_maps\./, sort: 'page', isInContent: true },
    {
      keys: /^(?:extra_css|extra_javascript(?:\.path)?|theme\.(?:logo|favicon))$/,
      sort: 'optional',
      isInContent: true,
    },
    { keys: /^(?:docs_dir|INHERIT|hooks|theme\.custom_dir)$/, sort: 'path' },
    { keys: /^watch$/, sort: 'optional' },
  ],
  addsPages: new RegExp(`^(?:hooks|INHERIT)=|^plugins[.=](?!${plainPlugins})`),
};

const awesomePages: Layout = { syntax: 'yaml', paths: [{ keys: /^nav(?:\.|$)/, sort: 'optional' }] };

const mintlify: Layout = { syntax: 'json', paths: [{ keys: /^navigation\.(?:.*\.)?(?:pages|root)$/, sort: 'stem' }] };

const hugo = (syntax: DataSyntax): Layout => ({
  syntax,
  content: { keys: 'contentDir', usual: 'content' },
  paths: [{ keys: /^(?:languages\.[\w-]+\.)?(?:content|static)Dir$/i, sort: 'optional' }],
});

/** By the name of the file. */
export const siteLayouts: ReadonlyMap<string, Layout> = new Map<string, Layout>([
  ['mkdocs.yml', mkdocs],
  ['mkdocs.yaml', mkdocs],
  ['.pages', awesomePages],
  ['.nav.yml', awesomePages],
  ['docs.json', mintlify],
  ['mint.json', mintlify],
  ['hugo.toml', hugo('toml')],
  ['hugo.yaml', hugo('yaml')],
  [
    'book.toml',
    {
      syntax: 'toml',
      content: { keys: 'book.src', usual: 'src' },
      paths: [
        { keys: /^book\.src$/, sort: 'path' },
        { keys: /^output\.html\.(?:additional-(?:css|js)|theme)$/, sort: 'optional' },
      ],
    },
  ],
  // Jekyll
  [
    '_config.yml',
    {
      syntax: 'yaml',
      content: { keys: 'source', usual: '.' },
      paths: [
        { keys: /^source$/, sort: 'optional' },
        { keys: /^header_pages$/, sort: 'page', isInContent: true },
      ],
    },
  ],
  // Jupyter Book, and its successor MyST
  ['_toc.yml', { syntax: 'yaml', paths: [{ keys: /^root$|(?:^|\.)file$/, sort: 'stem' }] }],
  ['myst.yml', { syntax: 'yaml', paths: [{ keys: /^project\.toc\.(?:.*\.)?file$/, sort: 'stem' }] }],
  // DocFX
  ['toc.yml', { syntax: 'yaml', paths: [{ keys: /(?:^|\.)(?:href|topicHref)$/, sort: 'page' }] }],
]);
