// Copying text, and saving files.

// A phone on the local network has no secure context, and so no clipboard API.
function copyBySelection(button) {
  const area = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true });
  button.after(area);
  area.select();
  area.setSelectionRange(0, area.value.length);
  if (!document.execCommand("copy")) {
    area.ariaLabel = "Text to copy"; // it stays, selected, for copying by hand
    area.addEventListener("blur", () => area.remove());
    return false;
  }
  area.remove();
  return true;
}

async function copy(button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
  } catch {
    copied = copyBySelection(button);
  }
  button.dataset.copied = copied ? "yes" : "no";
  setTimeout(() => delete button.dataset.copied, copied ? 1500 : 6000);
}

function saveFile({ name, type }, buffer) {
  const href = URL.createObjectURL(new Blob([buffer], { type }));
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
