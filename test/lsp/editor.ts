// An editor that drives the built server over stdio. It awaits the server's word, and never sleeps.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { idleRequest } from '../../shared/protocol';
import { command, environment, type Files, type Project, project } from '../cli/project';

export const fullCapabilities = {
  workspace: {
    workspaceFolders: true,
    applyEdit: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] },
  },
  textDocument: {
    rename: { prepareSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

const patienceMilliseconds = 20_000;

export class Editor {
  readonly diagnostics = new Map();
  /** Every notification and request from the server, as `{ method, params }`. */
  readonly heard = [];
  readonly buffers = new Map<string, TextDocument>();
  readonly disk: Project;
  readonly server;
  readonly ended;
  /** The answer to `workspace/configuration`. */
  configuration = null;
  offers;
  errorOutput = '';
  readonly #rpc;
  #sending;
  readonly #events = new EventEmitter();

  constructor(disk: Project, env = {}) {
    this.disk = disk;
    this.server = spawn(process.execPath, [command, 'lsp', '--stdio'], {
      env: { ...environment, ...env },
    });
    this.server.stderr.on('data', (chunk) => {
      this.errorOutput += chunk;
    });
    this.ended = once(this.server, 'close');
    // The answer to a request may be written after the test has ended the server.
    const input = new Writable({ write: (chunk, _encoding, done) => this.server.stdin.write(chunk, () => done()) });
    this.server.stdin.on('error', () => {});
    this.#rpc = createMessageConnection(this.server.stdout, input);
    this.#rpc.onNotification((method, params) => this.#hear(method, params));
    this.#rpc.onRequest((method, params) => this.#hear(method, params));
    this.#rpc.onUnhandledProgress((params) => this.#hear('$/progress', params));
    this.#rpc.listen();
    onTestFinished(async () => {
      this.server.kill('SIGKILL');
      await this.ended;
      expect(this.errorOutput).toBe('');
      expect(this.told('window/logMessage').filter(({ type }) => type === 1)).toEqual([]);
    });
  }

  #hear(method, params) {
    this.heard.push({ method, params });
    if (method === 'textDocument/publishDiagnostics') this.diagnostics.set(this.file(params.uri), params.diagnostics);
    if (method === 'workspace/applyEdit') this.apply(params.edit);
    this.#events.emit('heard');
    return (
      {
        'workspace/configuration': [this.configuration],
        'workspace/applyEdit': { applied: true },
        'window/showMessageRequest': params?.actions?.[0],
        'window/showDocument': { success: true },
      }[method] ?? null
    );
  }

  async initialize({ folders = [''], capabilities = fullCapabilities as object, settings = undefined } = {}) {
    const result = await this.request('initialize', {
      processId: process.pid,
      rootUri: null,
      workspaceFolders: folders.map((folder) => ({ uri: this.uri(folder), name: folder })),
      capabilities,
      initializationOptions: settings,
    });
    this.offers = result.capabilities;
    this.notify('initialized', {});
    return this;
  }

  uri = (file: string) => URI.file(this.disk.path(file)).toString();
  file = (uri: string) => path.relative(this.disk.folder, URI.parse(uri).fsPath);
  text = (file: string) => this.buffers.get(file)?.getText() ?? this.disk.read(file);
  request = (method, ...params) => this.#rpc.sendRequest(method, ...params);
  notify(method, ...params) {
    this.#sending = this.#rpc.sendNotification(method, ...params);
  }
  /** Resolves when every notification has been written. */
  sent = () => this.#sending;
  told = (wanted) => this.heard.filter(({ method }) => method === wanted).map(({ params }) => params);

  nextMessage = (signal?: AbortSignal) => once(this.#events, 'heard', { signal });

  /** The first message of this method, whether it has come or is still to come. */
  async hears(method: string) {
    const signal = AbortSignal.timeout(patienceMilliseconds);
    while (this.told(method).length === 0) await this.nextMessage(signal);
    return this.told(method)[0];
  }

  async idle() {
    await this.request(idleRequest);
    return this;
  }

  /** Opens the file, or replaces its buffer's text. */
  type(file: string, text = this.text(file)) {
    const textDocument = { uri: this.uri(file), version: (this.buffers.get(file)?.version ?? 0) + 1 };
    if (this.buffers.has(file)) this.notify('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
    else this.notify('textDocument/didOpen', { textDocument: { ...textDocument, languageId: 'markdown', text } });
    this.buffers.set(file, TextDocument.create(textDocument.uri, 'markdown', textDocument.version, text));
    return this;
  }

  save(file: string) {
    this.disk.write({ [file]: this.text(file) });
    this.notify('textDocument/didSave', { textDocument: { uri: this.uri(file) } });
  }

  close(file: string) {
    this.buffers.delete(file);
    this.notify('textDocument/didClose', { textDocument: { uri: this.uri(file) } });
  }

  #document = (file: string) => TextDocument.create('', '', 0, this.text(file));

  /** Opens the file, and gives the parameters for a cursor where `‸` stands in `marked`, else just inside it. */
  at(file: string, marked: string) {
    if (!this.buffers.has(file)) this.type(file);
    const start = this.text(file).indexOf(marked.replace('‸', ''));
    expect(start, `${marked} in ${file}`).toBeGreaterThanOrEqual(0);
    const position = this.#document(file).positionAt(start + (marked.includes('‸') ? marked.indexOf('‸') : 1));
    return { textDocument: { uri: this.uri(file) }, position, range: { start: position, end: position } };
  }

  ask = (method: string, file: string, marked = '', more = {}) =>
    this.request(`textDocument/${method}`, { ...this.at(file, marked), ...more });

  actions = (file: string, marked: string, only?: string[]) =>
    this.ask('codeAction', file, marked, { context: { diagnostics: [], only } });

  /** A location as `file:line text`. */
  quote = ({ uri, range }) =>
    `${this.file(uri)}:${range.start.line + 1} ${this.#document(this.file(uri)).getText(range)}`.trim();

  /** Edits go to buffers, and are refused when their version is not the buffer's. */
  apply({ changes = {}, documentChanges = undefined }) {
    const plain = Object.entries(changes).map(([uri, edits]) => ({ textDocument: { uri }, edits }));
    for (const change of documentChanges ?? plain) {
      if (change.kind === 'create') this.disk.write({ [this.file(change.uri)]: '' });
      else if (change.kind === 'rename') this.move(this.file(change.oldUri), this.file(change.newUri));
      else {
        const file = this.file(change.textDocument.uri);
        if (documentChanges) expect(change.textDocument.version).toBe(this.buffers.get(file)?.version ?? null);
        this.type(file, TextDocument.applyEdits(this.#document(file), change.edits));
      }
    }
  }

  move(from: string, to: string) {
    for (const file of [...this.buffers.keys()].filter((open) => `${open}/`.startsWith(`${from}/`))) {
      this.save(file);
      this.close(file);
    }
    fs.mkdirSync(path.dirname(this.disk.path(to)), { recursive: true });
    fs.renameSync(this.disk.path(from), this.disk.path(to));
  }

  /** Every diagnostic, as `file:line rule`. */
  shown = () =>
    [...this.diagnostics]
      .flatMap(([file, list]) => list.map(({ range, code }) => `${file}:${range.start.line + 1} ${code}`))
      .sort();

  /** Waits until the server is idle and shows exactly these. A change on disk takes a moment to reach it. */
  async shows(...wanted: string[]) {
    const signal = AbortSignal.timeout(patienceMilliseconds);
    const isShown = () => this.shown().join('\n') === wanted.toSorted().join('\n');
    while (!signal.aborted) {
      await this.idle();
      if (isShown()) break;
      await this.nextMessage(signal).catch(() => {});
    }
    expect(this.shown()).toEqual(wanted.toSorted());
  }
}

/** A server that has checked these files, in a folder whose name needs encoding. */
export async function editorOn(files: Files, options = {}) {
  const disk = project().in('é (a)+').write(files);
  return (await new Editor(disk).initialize({ settings: { infoScope: 'workspace' }, ...options })).idle();
}
