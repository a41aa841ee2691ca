// Large content, such as a map's picture and walls, is not part of a page. An element names it by
// hash in `data-content`; the browser asks the kernel for it once, keeps it, and fills the element.

const MOST_CONTENTS = 24; // or as many as one page names, such as the tiles of a picture
const contents = new Map(); // markup by hash, the most recently shown last

function markupFor(type, buffer) {
  if (type === "markup") return new TextDecoder().decode(buffer);
  const address = URL.createObjectURL(new Blob([buffer], { type }));
  return `<image href="${address}" width="100%" height="100%" preserveAspectRatio="none"/>`;
}

function keepContent(hash, markup) {
  contents.delete(hash);
  contents.set(hash, markup);
  for (const [oldest, dropped] of contents) {
    if (contents.size <= MOST_CONTENTS) return;
    if (document.querySelector(`[data-content="${oldest}"]`)) continue;
    contents.delete(oldest);
    const address = dropped.match(/^<image href="(blob:[^"]*)"/)?.[1];
    if (address) URL.revokeObjectURL(address);
  }
}

// `ask` sends a hash to the kernel, whose answer goes to `receive`.
function contentFiller(root, ask) {
  const asked = new Set();
  const holders = () => [...root.querySelectorAll("[data-content]:not([data-content=''])")];

  function fill(holder) {
    const hash = holder.dataset.content;
    keepContent(hash, contents.get(hash));
    if (holder.filledWith === hash) return;
    holder.innerHTML = contents.get(hash);
    holder.filledWith = hash;
  }

  return {
    waiting: () => asked.size > 0,
    refresh() {
      for (const holder of holders()) {
        const hash = holder.dataset.content;
        if (contents.has(hash)) fill(holder);
        else if (!asked.has(hash)) {
          asked.add(hash);
          ask(hash);
        }
      }
    },
    // With no type, the kernel does not have it. The next page that names it asks again.
    receive({ content: hash, type }, buffers) {
      if (!asked.delete(hash)) return;
      const waiting = holders().filter((holder) => holder.dataset.content === hash);
      if (type) {
        keepContent(hash, markupFor(type, buffers[0]));
        waiting.forEach(fill);
        return;
      }
      for (const holder of waiting) {
        holder.replaceChildren();
        holder.filledWith = "";
      }
    },
  };
}
