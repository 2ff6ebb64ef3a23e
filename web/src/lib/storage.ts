/** Web storage that cannot fail: where a browser forbids it, nothing outlives the page. */

export interface Stored<T> {
  read(): T | null;
  write(value: T | null): void;
}

function stored<T>(area: () => Storage, name: string): Stored<T> {
  const key = `zolik.${name}`;
  let fallback: T | null = null;
  return {
    read() {
      try {
        return fallback ?? JSON.parse(area().getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    write(value) {
      fallback = null;
      try {
        if (value === null) area().removeItem(key);
        else area().setItem(key, JSON.stringify(value));
      } catch {
        fallback = value;
      }
    },
  };
}

export const storedInBrowser = <T>(name: string) => stored<T>(() => localStorage, name);
export const storedInTab = <T>(name: string) => stored<T>(() => sessionStorage, name);

export function keptInMemory<T>(): Stored<T> {
  let kept: T | null = null;
  return {
    read: () => kept,
    write(value) {
      kept = value;
    },
  };
}
