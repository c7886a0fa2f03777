// Reads what a PDF shows, with PDF.js.
import { getDocumentProxy, registerImageDecoders } from 'unpdf';
import type { SkipReason } from '../contents.ts';
import { CharacterMaps } from './pdf-character-maps.ts';
import { readPictures } from './pdf-pictures.ts';
import { labelLinks, proseOf } from './pdf-words.ts';
import { type BinaryFile, MAX_MEGAPIXELS, MAX_PAGES, type Piece } from './piece.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** PDF.js types these as `any`. `unsafeUrl` is the target as written, and `url` only one that PDF.js would open. */
interface Target {
  url?: string | null;
  unsafeUrl?: string | undefined;
}

interface Annotation extends Target {
  rect: number[];
  /** The text under a link. */
  overlaidText?: string;
  /** What a comment or a field shows. */
  textContent?: string[];
  contentsObj?: { str: string };
  fieldValue?: unknown;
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
  // No font is ever fetched, and character maps come from this program.
  useSystemFonts: true,
  useWorkerFetch: false,
  BinaryDataFactory: CharacterMaps,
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
async function* readPage(pdf: Pdf, number: number, searched: Set<unknown>): AsyncGenerator<Piece> {
  const page = await pdf.getPage(number);
  const annotations: Annotation[] = await page.getAnnotations({ intent: 'any' });
  const areas = annotations.flatMap((annotation) => {
    const href = hrefOf(annotation);
    return href ? { href, rect: annotation.rect, label: annotation.overlaidText ?? '' } : [];
  });
  const runs = (await page.getTextContent()).items.filter((item) => 'str' in item);
  const text = runs.map(({ str, hasEOL }) => (hasEOL ? `${str}\n` : str)).join('');
  const links = labelLinks(areas);
  yield* links;
  yield { text: proseOf(text, [...links, ...areas]) };
  for (const { contentsObj, fieldValue, textContent, url } of annotations) {
    if (contentsObj?.str && !url) yield { text: contentsObj.str };
    if (typeof fieldValue === 'string') yield { text: fieldValue };
    else if (textContent) yield { text: proseOf(textContent.join('\n'), []) };
  }
  yield* readPictures(page, text, searched);
  page.cleanup();
}

async function* readOpened(pdf: Pdf, half: BinaryFile['half']): AsyncGenerator<Piece> {
  if (pdf.numPages > MAX_PAGES) return yield { skipped: 'oversized' };
  const searched = new Set<unknown>();
  const middle = pdf.numPages < FEWEST_SHARED_PAGES ? pdf.numPages : Math.ceil(pdf.numPages / 2);
  const last = half === 'first' ? middle : pdf.numPages;
  for (let number = half === 'second' ? middle + 1 : 1; number <= last; number++) {
    try {
      yield* readPage(pdf, number, searched);
    } catch {
      yield { skipped: 'unreadable' };
    }
  }
  if (half !== 'first') yield* readBookmarks((await pdf.getOutline()) ?? []);
}

export async function* readPdf(bytes: Uint8Array, half?: BinaryFile['half']): AsyncGenerator<Piece> {
  const losses = new Set<SkipReason>();
  const { warn } = console;
  console.warn = (warning) => {
    for (const [pattern, reason] of LOSSES) if (pattern.test(warning)) losses.add(reason);
  };
  let pdf: Pdf | undefined;
  try {
    registerImageDecoders();
    pdf = await getDocumentProxy(bytes, OPTIONS);
    yield* readOpened(pdf, half);
    if (half !== 'first') {
      // PDF.js has taken the bytes from this thread. It is closed first, so that a large file is not held three times.
      const copy = await pdf.getData();
      await pdf.loadingTask.destroy();
      yield* (await import('./pdf-objects.ts')).readObjects(copy);
    }
  } catch (error) {
    losses.add(error instanceof Error && error.name === 'PasswordException' ? 'encrypted' : 'unreadable');
  } finally {
    await pdf?.loadingTask.destroy();
    console.warn = warn;
  }
  for (const skipped of losses) yield { skipped };
}
