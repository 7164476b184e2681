import { slug } from 'github-slugger';
import type { GeneratorName } from '../../settings/names';
import type { Generator } from './generator';
import { hugoSlugs, kramdownSlugs, mdbookSlugs, pythonMarkdownSlugs, vitepressSlugs } from './slugs';

const withExtensions = (stem: string, ...extensions: string[]): string[] =>
  extensions.map((extension) => `${stem}.${extension}`);

const codeExtensions = ['js', 'mjs', 'cjs', 'ts', 'mts'];

const dataExtensions = ['toml', 'yaml', 'yml', 'json'];

const indexOrReadme = /^(?:index|readme)$/i;

const language = /^[a-z]{2}(?:-[a-z]{2,4})?$/i;

const footnoteAnchor = /^fn(?:ref\d*)?:/;

/** `02-setup` is `setup`. A name that starts like a date or a version keeps its number. */
const withoutOrder = (name: string): string => name.replace(/^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])/, '');

const olderHugoMarkers = withExtensions('config', ...dataExtensions);

export const generators: Record<GeneratorName, Generator> = {
  mkdocs: {
    name: 'mkdocs',
    markers: withExtensions('mkdocs', 'yml', 'yaml'),
    content: ['docs'],
    static: [],
    pages: [],
    settings: { content: ['docs_dir'], url: 'site_url', flatUrls: ['use_directory_urls', /^(?:false|no|off)$/i] },
    // As mike serves them.
    edition: /^(?:dev|latest|stable|v?\d+(?:\.[\dx]+)+)$/,
    relativeTo: 'page',
    indexNames: indexOrReadme,
    generated: /^sitemap\.xml$/,
    readsFilePaths: true,
    servesOnlyFiles: true,
    slugs: pythonMarkdownSlugs,
    ownSlugs: /\bslugify:|\bseparator: ["']?_/,
    attributeLists: true,
    readsBodiesOf: 'admonition',
    hasLooseDefinitions: true,
    // With no space after the marks.
    moreHeadings: /^(?: {4}|\t)*#{1,6}([^#\s].*)/gm,
    anchors: /^(?:fn(?:ref\d*)?:|__tabbed_|__codelineno-)/,
    // A block of snippets, a snippet from a URL, and mkdocstrings.
    writesText: /^[ \t]*-+8<-+[ \t]*(?:$|["']http)|^(?:#+ )?[ \t]*::: ?[\w.-]/m,
    madePages: [/^[ \t]*- (?:gen-files|coverage|api-autonav)\b/m, /^/],
    labelPlugins: /\b(?:autorefs|mkdocstrings|auto_append)\b/,
  },
  docusaurus: {
    name: 'docusaurus',
    markers: withExtensions('docusaurus.config', ...codeExtensions),
    content: ['docs', 'versioned_docs/*', '../docs'],
    otherContent: ['blog', 'src/pages'],
    translations: ['i18n/*/docusaurus-plugin-content-docs/*'],
    static: ['static'],
    pages: ['src/pages'],
    hiddenBase: true,
    trailingSlash: /^[ \t]*trailingSlash:\s*true\b/m,
    contentUrl: 'docs',
    edition: /^(?:next|v?\d+(?:\.[\dx]+)*)$/,
    relativeTo: 'folder',
    segment: withoutOrder,
    indexNames: indexOrReadme,
    routeFields: { last: ['slug', 'id'] },
    patterned: /^blog\//,
    generated:
      /^(?:blog(?:\/(?:archive|authors|page|tags|rss|atom)\b.*)?|search|sitemap\.xml|tags(?:\/.*)?|category\/.*)$/,
    alias: { name: '@site', of: 'folder' },
    fromTop: /^(?!\.\.?\/).*\.mdx?$/i,
    readsFilePaths: true,
    readsBodiesOf: 'component',
  },
  starlight: {
    name: 'starlight',
    markers: withExtensions('astro.config', ...codeExtensions),
    content: ['src/content/docs'],
    static: ['public'],
    pages: ['src/pages', 'src/content'],
    hiddenBase: true,
    edition: language,
    relativeTo: 'page',
    segment: slug,
    indexNames: /^index$/,
    routeFields: { whole: ['slug'] },
    generated: /^sitemap-index\.xml$/,
    anchors: /^_top$/,
  },
  jekyll: {
    name: 'jekyll',
    pageTags: ['link', 'post_url'],
    markers: withExtensions('_config', 'yml', 'yaml'),
    content: ['.'],
    static: [],
    pages: [],
    settings: { content: ['source'], url: 'baseurl', folderUrls: ['permalink', /^pretty$|\/$/] },
    relativeTo: 'folder',
    // A collection's folder.
    segment: (name) => name.replace(/^_/, ''),
    indexNames: indexOrReadme,
    routeFields: { whole: ['permalink'], last: ['slug'] },
    patterned: /(?:^|\/)_[^/]+\//,
    patternHidesBase: true,
    generated: /^(?:feed|sitemap)\.xml$/,
    // GitHub Pages does, with a plugin that is on by default.
    readsFilePaths: true,
    filePathsNeed: ['Gemfile', /github-pages|jekyll-relative-links/],
    slugs: kramdownSlugs,
    pluginFolder: '_plugins',
    hasLooseDefinitions: true,
    attributeLists: true,
    anchors: footnoteAnchor,
  },
  mdbook: {
    name: 'mdbook',
    readmeAs: 'index.md',
    listOfPages: 'SUMMARY.md',
    markers: ['book.toml'],
    content: ['src'],
    static: [],
    pages: [],
    settings: { content: ['book.src'], url: 'output.html.site-url' },
    relativeTo: 'folder',
    indexNames: indexOrReadme,
    generated: /^(?:print|toc|index)\.html$/,
    readsFilePaths: true,
    servesOnlyFiles: true,
    slugs: mdbookSlugs,
    attributeLists: true,
    anchors: /^footnote-/,
  },
  hugo: {
    name: 'hugo',
    pageTags: ['ref'],
    markers: [...withExtensions('hugo', ...dataExtensions), ...olderHugoMarkers].flatMap((name) => [
      name,
      `config/_default/${name}`,
    ]),
    // Many tools have a `config.toml`, but only Hugo has `config/_default`.
    markerNeeds: Object.fromEntries(olderHugoMarkers.map((name) => [name, 'baseURL'])),
    content: ['content', 'content/en'],
    static: ['static'],
    pages: ['content', 'assets'],
    settings: {
      content: ['contentDir', 'languages.*.contentDir'],
      static: 'staticDir',
      url: 'baseURL',
      flatUrls: ['uglyURLs', /^true$/i],
      patterns: 'permalinks',
    },
    edition: language,
    relativeTo: 'page',
    segment: (name) =>
      name
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N}\s._+~@#-]/gu, '')
        .replace(/\s+/g, '-'),
    indexNames: /^_?index$/,
    languageInName: true,
    listsSections: true,
    routeFields: { whole: ['url'], last: ['slug'] },
    patterned: /\//,
    hasTitlesInUrls: true,
    pageMaker: '_content.gotmpl',
    generated: /^(?:tags|categories)(?:\/|$)|(?:^|\/)(?:index|sitemap)\.xml$/,
    slugs: hugoSlugs,
    attributeLists: true,
    anchors: footnoteAnchor,
  },
  vitepress: {
    name: 'vitepress',
    markers: ['.vitepress'],
    content: ['.'],
    static: ['public', 'src/public', 'docs/public'],
    // The usual values of `srcDir`, which only code sets.
    pages: ['src', 'docs'],
    hiddenBase: true,
    relativeTo: 'folder',
    indexNames: /^index$/,
    readsFilePaths: true,
    slugs: vitepressSlugs,
    attributeLists: true,
  },
  vuepress: {
    name: 'vuepress',
    markers: ['.vuepress'],
    content: ['.'],
    static: ['.vuepress/public'],
    pages: [],
    hiddenBase: true,
    relativeTo: 'folder',
    indexNames: indexOrReadme,
    routeFields: { whole: ['permalink'] },
    readsFilePaths: true,
    slugs: vitepressSlugs,
    attributeLists: true,
  },
  mintlify: {
    name: 'mintlify',
    markers: ['docs.json', 'mint.json'],
    markerHolds: { 'docs.json': /"navigation"\s*:/ },
    content: ['.'],
    static: ['public'],
    pages: [],
    relativeTo: 'folder',
    indexNames: /^index$/,
    // A folder leads to its first page.
    listsSections: true,
    generated: /^(?:llms(?:-full)?\.txt|sitemap\.xml|mcp)$|(?:^|\/)rss\.xml$/,
    madePages: [/"(?:open|async)api"\s*:/, /(?:^|\/)(?:[\w-]*-)?api(?:-[\w-]*)?\//],
    slugs: 'unknown',
  },
  myst: {
    name: 'myst',
    markers: ['conf.py', 'myst.yml', '_toc.yml'],
    markerHolds: { 'conf.py': /myst|recommonmark|m2r/ },
    content: ['.'],
    static: [],
    pages: [],
    relativeTo: 'folder',
    indexNames: /^index$/,
    generated: /^(?:genindex|modindex|py-modindex|search)(?:\.html)?$/,
    readsFilePaths: true,
    slugs: 'unknown',
    attributeLists: true,
    hasGlobalLabels: true,
  },
  zola: {
    name: 'zola',
    markers: ['zola.toml', 'config.toml'],
    markerNeeds: { 'config.toml': 'base_url' },
    content: ['content'],
    static: ['static'],
    pages: [],
    settings: { url: 'base_url' },
    edition: language,
    relativeTo: 'page',
    segment: (name) => slug(name.replace(/^\d{4}-\d\d-\d\d[-_]/, '').replace(/[._]/g, '-')),
    indexNames: /^_?index$/,
    languageInName: true,
    routeFields: { whole: ['path'], last: ['slug'] },
    generated: /^(?:tags|categories)(?:\/|$)|(?:^|\/)(?:atom|rss|sitemap)\.xml$/,
    alias: { name: '@', of: 'content' },
    transliterates: true,
    slugs: 'unknown',
  },
  gitbook: {
    name: 'gitbook',
    markers: ['.gitbook.yaml', '.gitbook.yml', '.gitbook', 'book.json'],
    content: ['.'],
    static: [],
    pages: [],
    settings: { content: ['root'] },
    transliterates: true,
    relativeTo: 'folder',
    indexNames: indexOrReadme,
    readsFilePaths: true,
    slugs: 'unknown',
  },
  docsify: {
    name: 'docsify',
    markers: ['_sidebar.md', 'index.html'],
    markerBeside: { 'index.html': 'README.md' },
    partMarker: '_sidebar.md',
    markerHolds: { 'index.html': /\$docsify|\/docsify[@/.]/ },
    content: ['.'],
    static: [],
    pages: [],
    relativeTo: 'folder',
    indexNames: /^readme$/i,
    fromTop: /^/,
    readsFilePaths: true,
    slugs: 'unknown',
    writesText: /\.md ['"]:include/,
  },
  docfx: {
    name: 'docfx',
    markers: ['docfx.json'],
    content: ['.'],
    static: [],
    pages: [],
    relativeTo: 'folder',
    indexNames: /^index$/,
    madePages: [/"metadata"\s*:/, /(?:^|\/)api(?:\/|$)/],
    alias: { name: '~', of: 'folder' },
    readsFilePaths: true,
    slugs: 'unknown',
    anchors: /^tab\//,
    writesText: /\[!include/i,
  },
};

/** For a site whose generator is not known. */
export const anyGenerator: Generator = {
  name: 'unknown',
  markers: [],
  content: [],
  static: ['public', 'static'],
  pages: ['pages', 'src/pages', 'app', 'src/app', 'src/routes'],
  edition: /^(?:[a-z]{2}(?:-[a-z]{2,4})?|latest|stable|next|v?\d+(?:\.[\dx]+)+|v\d+)$/i,
  relativeTo: 'folder',
  indexNames: /^(?:_?index|readme|\+?page)$/i,
  routeFields: { whole: ['permalink', 'url', 'path'], last: ['slug'] },
  generated: /^(?:tags?|categories)(?:\/|$)|(?:^|\/)(?:(?:feed|rss|atom|sitemap|index)\.xml|llms(?:-full)?\.txt)$/,
  slugs: 'unknown',
  attributeLists: true,
};

/** As `anyGenerator`, for a site whose links show that `(group)/2.First Steps.en.md` is served as `first-steps`. */
export const anyTidyingGenerator: Generator = {
  ...anyGenerator,
  name: 'unknown, with tidied names',
  segment: (name) => (/^\(.*\)$/.test(name) ? '' : withoutOrder(name).toLowerCase().replace(/\s+/g, '-')),
  languageInName: true,
};

/** A derived value is kept under a generator's name. */
export const generatorNamed = (name: string): Generator =>
  [...Object.values(generators), anyTidyingGenerator].find((generator) => generator.name === name) ?? anyGenerator;
