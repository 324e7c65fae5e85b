import type { Attachment } from 'svelte/attachments';

/** Calls back once, when an element comes near the screen. A class has thousands of pictures. */
export function whenNear(callback: () => void): Attachment {
  return (element) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        callback();
      },
      { rootMargin: '600px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  };
}
