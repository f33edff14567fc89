// A change's crop, which holds the ground as it was beside the ground as it is, as one picture to
// wipe or blink between. The report holds this file's text, so it imports nothing.

const BLINK_MS = 600;

export function wipeView(src) {
  const make = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const side = (name) => make("div", { className: `wipe-${name.toLowerCase()}` }, make("img", { src, alt: name }), make("span", {}, name));
  const slider = make("input", { type: "range", value: 50, ariaLabel: "Wipe from after to before" });
  const blink = make("button", { type: "button", ariaPressed: false }, "Blink");
  const view = make("div", { className: "wipe" }, make("div", { className: "wipe-panes" }, side("Before"), side("After")), slider, blink);
  let timer = null;

  function show(percent) {
    slider.value = percent;
    view.style.setProperty("--wipe", `${percent}%`);
  }
  function setBlinking(isOn) {
    clearInterval(timer);
    blink.ariaPressed = isOn;
    if (isOn) timer = setInterval(() => (view.isConnected ? show(slider.value === "0" ? 100 : 0) : setBlinking(false)), BLINK_MS);
  }
  slider.addEventListener("input", () => {
    setBlinking(false);
    show(slider.value);
  });
  blink.addEventListener("click", () => {
    setBlinking(blink.ariaPressed !== "true");
    show(blink.ariaPressed === "true" ? 100 : 50);
  });
  return view;
}
