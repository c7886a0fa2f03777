import { type Pasted, pastedFrom } from '../checker/paste/use-pasted.ts';

/** What the "Paste" button finds on the clipboard. Null if that is empty, or the user or the browser refuses. */
export async function readClipboard(): Promise<Pasted | null> {
  try {
    const [item] = await navigator.clipboard.read();
    if (!item) return null;
    const textOf = async (type: string) => (item.types.includes(type) ? (await item.getType(type)).text() : '');
    const type = item.types.find((each) => each.startsWith('image/'));
    const files = type ? [new File([await item.getType(type)], type.replace('/', '.'), { type })] : [];
    return pastedFrom({ text: await textOf('text/plain'), html: await textOf('text/html'), files }, 'paste');
  } catch {
    return null;
  }
}
