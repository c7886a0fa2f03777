import { extractAttachments, extractImages, getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { SkipReason } from '../contents.ts';
import { paintShapes } from './pdf-drawing.ts';
import { labelLinks } from './pdf-words.ts';
import { type BinaryFile, MAX_MEGAPIXELS, MAX_PAGES, type Piece } from './piece.ts';
import { codesInGrey, findCodes } from './qr.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** PDF.js types these as `any`. `unsafeUrl` is the target as written, and `url` only one that PDF.js would open. */
interface Target {
  url?: string | null;
  unsafeUrl?: string | undefined;
}

interface Annotation extends Target {
  rect: number[];
  actions?: unknown;
  contentsObj?: { str: string };
  fieldValue?: unknown;
  file?: unknown;
}

interface Bookmark extends Target {
  title: string;
  items: Bookmark[];
}

const OPTIONS = {
  maxImageSize: MAX_MEGAPIXELS * 1e6,
  // Nothing is drawn, and pictures are wanted as plain pixels.
  disableFontFace: true,
  isOffscreenCanvasSupported: false,
  isImageDecoderSupported: false,
  // The extension's content security policy forbids it.
  useWasm: false,
};

/** A shorter file may hold scans so fine that two of them do not fit in memory at once. */
const FEWEST_SHARED_PAGES = 50;

/** PDF.js passes over what it cannot read, and says so only in a warning. */
const LOSSES: [RegExp, SkipReason][] = [
  [/Image exceeded maximum/, 'oversized'],
  [/Unable to decode|Invalid stream|ignoring|translateFont failed|is not supported|_parsedAnnotations/, 'unreadable'],
];

const hrefOf = ({ url, unsafeUrl }: Target) => unsafeUrl || url;

function* readBookmarks(bookmarks: Bookmark[]): Generator<Piece> {
  for (const bookmark of bookmarks) {
    const href = hrefOf(bookmark);
    if (href) yield { href, label: bookmark.title };
    yield* readBookmarks(bookmark.items);
  }
}

/** `searched` holds the pictures of earlier pages, since a letterhead is on every one. */
async function* readPage(pdf: Pdf, number: number, searched: Set<string>): AsyncGenerator<Piece> {
  const page = await pdf.getPage(number);
  const annotations: Annotation[] = await page.getAnnotations({ intent: 'any' });
  const areas = annotations.flatMap((annotation) => {
    const href = hrefOf(annotation);
    return href ? { href, rect: annotation.rect } : [];
  });
  const runs = (await page.getTextContent()).items.filter((item) => 'str' in item);
  yield* labelLinks(areas, runs);
  for (const { actions, contentsObj, fieldValue, file, url } of annotations) {
    if (actions) yield { skipped: 'scripts' };
    if (contentsObj?.str && !url) yield { text: contentsObj.str };
    if (typeof fieldValue === 'string') yield { text: fieldValue };
    if (file) yield { skipped: 'other-attachment' };
  }
  for (const image of await extractImages(pdf, number)) {
    if (image.key && searched.has(image.key)) continue;
    if (image.key) searched.add(image.key);
    yield { codes: await findCodes(image) };
  }
  const shapes = paintShapes(await page.getOperatorList(), (await getResolvedPDFJS()).OPS);
  const codes = shapes ? await codesInGrey(shapes) : [];
  if (codes.length) yield { codes };
  page.cleanup();
}

async function* readOpened(pdf: Pdf, half: BinaryFile['half']): AsyncGenerator<Piece> {
  if (pdf.numPages > MAX_PAGES) return yield { skipped: 'oversized' };
  const searched = new Set<string>();
  const middle = pdf.numPages < FEWEST_SHARED_PAGES ? pdf.numPages : Math.ceil(pdf.numPages / 2);
  const last = half === 'first' ? middle : pdf.numPages;
  for (let number = half === 'second' ? middle + 1 : 1; number <= last; number++) {
    try {
      yield* readPage(pdf, number, searched);
    } catch {
      yield { skipped: 'unreadable' };
    }
  }
  if (half === 'first') return;
  yield* readBookmarks((await pdf.getOutline()) ?? []);
  for (const { filename, data } of await extractAttachments(pdf)) yield { file: { name: filename, bytes: data } };
  const { info } = await pdf.getMetadata();
  // An XFA form is a program too, and its pages are only a placeholder.
  if ((await pdf.getJSActions()) || ('IsXFAPresent' in info && info.IsXFAPresent)) yield { skipped: 'scripts' };
}

export async function* readPdf(bytes: Uint8Array, half?: BinaryFile['half']): AsyncGenerator<Piece> {
  const losses = new Set<SkipReason>();
  const { warn } = console;
  console.warn = (warning) => {
    for (const [pattern, reason] of LOSSES) if (pattern.test(warning)) losses.add(reason);
  };
  let pdf: Pdf | undefined;
  try {
    pdf = await getDocumentProxy(bytes, OPTIONS);
    yield* readOpened(pdf, half);
  } catch (error) {
    losses.add(error instanceof Error && error.name === 'PasswordException' ? 'encrypted' : 'unreadable');
  } finally {
    await pdf?.loadingTask.destroy();
    console.warn = warn;
  }
  for (const skipped of losses) yield { skipped };
}
