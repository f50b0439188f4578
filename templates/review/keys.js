// The keyboard. A key clicks or focuses the element whose data-key starts with it.
{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const parts = (element) => element.dataset.key.split(/ (.*)/);
  const answers = (element, key) => parts(element)[0] === key || (parts(element)[0] === "0–9" && /^\d$/.test(key));

  function step(by) {
    const stops = all("[data-step]").filter((stop) => !stop.closest("details:not([open])"));
    const at = stops.indexOf(document.activeElement);
    const suspect = stops.find((stop) => stop.closest(".lit"));
    (at < 0 ? suspect ?? stops[0] : stops[at + by])?.focus();
  }

  function use(element, event) {
    if (element.matches("textarea, input:not([type=checkbox])")) {
      element.closest("details")?.setAttribute("open", "");
      element.focus();
      element.select();
      if (parts(element)[0] === "0–9") return; // the digit is typed into it
    } else {
      if (element.matches("summary")) element.focus();
      if (!event.repeat || element.matches("a")) element.click();
    }
    event.preventDefault();
  }

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isAltGr = event.getModifierState("AltGraph") || (event.altKey && "[]".includes(key));
    if (((event.ctrlKey || event.metaKey || event.altKey) && !isAltGr) || event.isComposing) return;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Escape") return target.blur();
    if (key === "Enter" && !event.shiftKey && target.matches("textarea, input")) {
      event.preventDefault();
      return event.repeat || target.form.requestSubmit();
    }
    if (target.matches("textarea, select, input:not([type=checkbox])")) return;
    if (key === "j" || key === "k") return step(key === "j" ? 1 : -1);
    if (key === "Enter" && target !== document.body) return;
    const element = all("[data-key]").find((element) => answers(element, key));
    if (element) use(element, event);
  });

  document.getElementById("help").onclick = () => {
    const keys = new Map([["Down and up", ["j", "k"]], ["Leave a field", ["Esc"]], ["New line in a comment", ["Shift+Enter"]]]);
    for (const [key, words] of all("[data-key]").map(parts)) keys.set(words, [...(keys.get(words) ?? []), key]);
    const entry = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const entries = [...keys].flatMap(([words, pressed]) => [entry("dt", pressed.join(" ")), entry("dd", words)]);
    document.querySelector("#keys dl").replaceChildren(...entries);
    document.getElementById("keys").showModal();
  };

  for (const time of all("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  }
  if (all("[data-waiting]").length) setTimeout(() => location.reload(), 1000);
}
