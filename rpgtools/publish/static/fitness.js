// Says so if this browser cannot run the workbooks. It is in the oldest JavaScript, so that any browser can say it.
(function () {
  // Modules in a worker came last of what is needed. Only a browser that has them reads the option.
  function hasModuleWorkers() {
    var read = false;
    try {
      new Worker("data:,", { get type() { read = true; throw new Error("That is all."); } });
    } catch (error) {}
    return read;
  }

  function mayStore() {
    try {
      return Boolean(window.localStorage && window.sessionStorage);
    } catch (error) {
      return false;
    }
  }

  function whyNot() {
    var trial = location.hash.indexOf("#try/") === 0;
    if (location.protocol === "file:") return "The workbooks must come from a web server. They cannot run from a folder.";
    if (window.isSecureContext === false && !trial) return "The workbooks need a secure address, one that starts with https://.";
    var recent = window.WebAssembly && window.DecompressionStream && window.HTMLDialogElement && hasModuleWorkers();
    if (!recent || !(trial || (navigator.locks && window.BroadcastChannel))) {
      return "This browser is too old to run the workbooks. Update it, or use a recent Chrome, Edge, Firefox or Safari.";
    }
    if (!mayStore()) return "This browser will not let rpgtools use its storage. Allow this site to save data, then reload.";
    return "";
  }

  var reason = whyNot();
  if (!reason) return;
  document.documentElement.setAttribute("data-unfit", "");
  document.getElementById("opening").querySelector("section").innerHTML =
    '<h1>The workbooks cannot run</h1><p class="note bad" role="alert">' + reason + '</p><a class="button" href="../" target="_top">Read the rules</a>';
})();
