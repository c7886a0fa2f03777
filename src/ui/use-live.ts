import { useEffect, useState } from 'preact/hooks';

/** A stored value that is read again whenever `watch` says that it changed. For a page's root, which never unmounts. */
export function useLive<Value>(first: Value, read: () => Promise<Value>, watch: (onChange: () => void) => void): Value {
  const [value, setValue] = useState(first);
  useEffect(() => {
    const refresh = () => read().then(setValue);
    watch(refresh);
    // It may have changed between the first reading and now.
    refresh();
  }, []);
  return value;
}
