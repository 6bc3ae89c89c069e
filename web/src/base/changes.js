import { signal } from "@preact/signals";

/** For state that is kept elsewhere, such as in storage. Views that `follow` it are drawn again. */
export function changes() {
  const count = signal(0);
  return {
    follow: () => void count.value,
    announce() {
      count.value = count.peek() + 1;
    },
  };
}
