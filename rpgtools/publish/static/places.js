// Which page an address means, and what that page remembers.
//
// An address is `#WORKBOOK?tab=Import`, `#home`, or `#try/WORKBOOK?tab=Karma` for a panel on a scratch campaign.

export function addressed() {
  const [, trial, name, query] = location.hash.match(/^#?(try\/)?([^?]*)\??(.*)$/s);
  return { trial: Boolean(trial), name: name || "home", presets: Object.fromEntries(new URLSearchParams(query)) };
}

// What `dashboard.js` takes as its `place`. `onDrawn` is told of every frame.
export function placeOf({ trial, name, presets }, onDrawn) {
  const memory = `rpgtools ${location.pathname}#${name}`;
  let written = location.hash;

  function remembered() {
    try {
      return trial ? {} : JSON.parse(sessionStorage.getItem(memory));
    } catch {
      return {};
    }
  }

  function remember(state) {
    try {
      sessionStorage.setItem(memory, JSON.stringify(state));
    } catch {} // storage is full: only the restoring of this view is lost
    // A link's other presets are now remembered. The tab stays in the address, so that Back returns to it.
    const wanted = state.tab ? `#${name}?${new URLSearchParams({ tab: state.tab })}` : `#${name}`;
    if (location.hash !== written || wanted === written) return; // in the first case, another page is about to open
    history.replaceState(null, "", wanted);
    written = location.hash;
  }

  return {
    recall: () => ({ ...remembered(), ...presets }),
    drawn(state, first) {
      if (!trial) remember(state);
      onDrawn(state, first);
    },
  };
}
