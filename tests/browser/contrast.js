// Has axe work out each contrast once. That is over half of an audit, and pages repeat themselves.
//
// Text passes if text just like it has passed: inside the same elements, each of the same class and
// painted the same. What is placed freely may lie over anything, so it is always worked out.
(() => {
  const PAINT = [
    "color", "webkitTextFillColor", "webkitTextStrokeWidth", "textShadow", "fontSize", "fontWeight",
    "backgroundColor", "backgroundImage", "opacity", "mixBlendMode",
  ];
  const passed = new Set();
  const known = new WeakMap(); // by axe's nodes, which it makes anew for each audit

  function look(node) {
    if (!node) return "";
    if (!known.has(node)) {
      const style = getComputedStyle(node.actualNode);
      const around = look(node.parent);
      const free = around === null || style.position === "absolute";
      const own = [node.props.nodeName, node.attr("class"), ...PAINT.map((name) => style[name])];
      known.set(node, free ? null : `${around}>${own}`);
    }
    return known.get(node);
  }

  const check = axe._audit.checks["color-contrast"];
  const workOut = check.evaluate;
  check.evaluate = function (element, options, node) {
    const same = look(node);
    if (passed.has(same)) return true;
    const verdict = workOut.call(this, element, options, node);
    if (verdict === true && same && axe.commons.dom.isVisibleOnScreen(node)) passed.add(same);
    return verdict;
  };
})();
