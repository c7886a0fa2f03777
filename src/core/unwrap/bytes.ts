// Bytes are held as strings of characters 0 to 255, which is what atob gives.

/** Reads either alphabet, with or without padding. */
export function base64Bytes(text: string): string | null {
  const standard = text.replaceAll('-', '+').replaceAll('_', '/');
  try {
    const bytes = atob(standard);
    // atob ignores spaces and stray bits at the end; an encoder leaves neither, but cutting a link short does.
    return btoa(bytes).startsWith(standard) ? bytes : null;
  } catch {
    return null;
  }
}

export function bytesToText(bytes: string, encoding = 'utf-8'): string | null {
  const array = new Uint8Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) array[index] = bytes.charCodeAt(index);
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(array);
  } catch {
    return null;
  }
}
