// What the page says when storage or the program fails.

const AS_BEFORE = "The page shows the campaign as it is stored, without that last step.";
const ROOM = "Free some space on this device, or export and delete an old campaign under Journal › Campaigns.";

// When one action was not stored, and play can go on.
const NOT_SAVED = {
  full: ["This browser’s storage is full.", AS_BEFORE, ROOM],
  refused: ["This browser refused to store it.", AS_BEFORE, "Try again. If it keeps happening, export the campaign, and reload."],
  overtaken: ["Another tab saved something at the same moment.", AS_BEFORE, "Look again, then retry."],
};

// When nothing more can be done on this page.
const STOPPED = {
  full: ["This browser’s storage is full, so no campaign can be kept in it.", "Free some space on this device, then reload."],
  refused: [
    "This browser will not let rpgtools use its storage, so no campaign can be opened or kept.",
    "Allow this site to save data, or leave private browsing, then reload.",
  ],
  old: ["This browser is too old to run the workbooks.", "Update it, or use a recent Chrome, Edge, Firefox or Safari."],
  broken: ["Something went wrong inside rpgtools.", "All that you saw done is saved. Reload to carry on."],
};

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const button = (textContent, look, onclick) => element("button", { className: `button ${look}`, textContent, onclick });

function showDialog(title, [cause, ...advice], buttons) {
  document.querySelector(".trouble")?.remove();
  const dialog = element(
    "dialog",
    {},
    element("div", { className: "dialog-head" }, element("h2", {}, title)),
    element(
      "div",
      { className: "dialog-body" },
      element("p", { className: "note bad" }, cause),
      ...advice.map((words) => element("p", {}, words)),
      element("div", { className: "row" }, ...buttons),
    ),
  );
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // the page beneath has keys of its own
  document.body.append(element("div", { className: "rpg trouble" }, dialog));
  dialog.showModal();
  return dialog;
}

export function sayNotSaved(trouble) {
  const exporter = document.querySelector('.rpg.app [data-tap="/Export"]');
  const buttons = [button("OK", "primary", () => dialog.close())];
  if (exporter) {
    const exportIt = () => {
      dialog.close();
      exporter.click();
    };
    buttons.push(button("Export the campaign", "", exportIt));
  }
  const dialog = showDialog("That was not saved", NOT_SAVED[trouble], buttons);
  dialog.addEventListener("close", () => dialog.parentNode.remove());
}

// `detail` is shown for a trouble that has no words here, such as a download that failed.
export function sayStopped(trouble, detail) {
  document.documentElement.dataset.lost = ""; // so that `dashboard.js` sends nothing more
  const rules = element("a", { className: "button", href: "../", target: "_top" }, "Read the rules");
  const buttons = [button("Reload", "primary", () => location.reload()), rules];
  const dialog = showDialog("The workbooks cannot run", STOPPED[trouble] ?? [detail], buttons);
  dialog.addEventListener("close", () => dialog.showModal());
}
