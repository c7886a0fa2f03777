// How code is bundled for browsers, in the extension and in the web page alike.
import path from 'node:path';
import { type BuildOptions, build, type OutputFile } from 'esbuild';
import type { File } from './files.ts';
import { leaveOut } from './plugins.ts';

export const OPTIONS = {
  bundle: true,
  minifyWhitespace: true,
  minifyIdentifiers: true,
  minifySyntax: true,
  // Chromium loads a script faster if it is all ASCII.
  charset: 'ascii',
  target: ['chrome127', 'firefox140'],
  // A literal with \p{…} is slow to parse, which delays the worker's start. As `new RegExp`, it is parsed when first run.
  supported: { 'regexp-unicode-property-escapes': false },
  outdir: 'dist',
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

export const MODULES = {
  format: 'esm',
  splitting: true,
  // `minifySyntax` would turn a library's dead call into `null(…)`, which Mozilla's linter warns about.
  minifySyntax: false,
} as const satisfies BuildOptions;

/** Outlook's and RTF's libraries are written for Node, and get the usual stand-ins for its modules. */
const NODE_IN_BROWSER = {
  alias: { stream: 'readable-stream', 'node:buffer': 'buffer' },
  inject: ['src/tools/build/buffer-global.ts'],
  plugins: [
    // It would be a tenth of the zip, and Outlook's library calls it only for an option that is not used.
    leaveOut(/^iconv-lite$/),
    // The content security policy forbids WebAssembly, so PDF.js uses its decoders in JavaScript.
    leaveOut(/pdfjs-(?:jbig2|openjpeg)\.mjs$/),
    // pdf-lib needs these only to write a PDF: font metrics, and parsers for SVG and forms.
    leaveOut(/^\.\/[A-Z][\w-]+\.compressed\.json$|^(?:node-html-better-parser|html-entities)$/),
  ],
} satisfies BuildOptions;

/** opener.js, the worker that opens binary files, with a chunk for each format's library. */
export const buildOpener = () =>
  build({
    ...OPTIONS,
    ...NODE_IN_BROWSER,
    entryPoints: ['src/checker/paste/opener.ts'],
    ...MODULES,
    chunkNames: 'opener-[name]-[hash]',
  });

export const filesOf = (bundles: { outputFiles: OutputFile[] }[]): File[] =>
  bundles.flatMap(({ outputFiles }) => outputFiles).map((file) => [path.basename(file.path), file.contents]);
