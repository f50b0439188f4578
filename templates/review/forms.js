// Sends marks. What is typed stays in the browser until the server has it, and a form is sent
// again until the server answers: it knows a form that it has already stored.
{
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const draftOf = (form) => `${location.pathname.split("/")[1]} ${form.dataset.draft}`;
  const keep = (form) => localStorage.setItem(draftOf(form), new URLSearchParams(new FormData(form)));
  const say = (form, text) => (form.querySelector("output").textContent = text);
  const lineComment = document.getElementById("line-comment");
  let unsent = 0;

  async function send(form) {
    const body = new URLSearchParams(new FormData(form));
    if (form.matches(".onward")) body.set("onward", "");
    for (;;) {
      try {
        const response = await fetch("mark", { method: "POST", body, signal: AbortSignal.timeout(40_000) });
        const text = await response.text();
        if (response.status !== 503) return [response.status, text];
        say(form, `Not saved yet. ${text} This page keeps trying.`);
      } catch {
        say(form, "Not saved yet: mlgrade review does not answer. This page keeps trying, and keeps what you wrote.");
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }

  async function submit(form) {
    if (form.ariaBusy) return;
    const fields = all("textarea, input", form);
    const lock = (on) => {
      form.ariaBusy = on ? "true" : null;
      for (const field of fields) field.readOnly = on;
    };
    lock(true), unsent++;
    const [status, text] = await send(form);
    unsent--;
    if (status === 200) {
      localStorage.removeItem(draftOf(form));
      const { next } = JSON.parse(text);
      return next ? location.assign(next) : location.reload();
    }
    lock(false);
    if (status !== 409) return say(form, text);
    const { html, seen } = JSON.parse(text);
    form.querySelector("output").innerHTML = html; // escaped by the server's template
    form.seen.value = seen;
  }

  function total(form) {
    const shown = form.querySelector(".total");
    if (!shown) return;
    const [start, most] = [Number(shown.dataset.start), Number(shown.dataset.most)];
    const extra = Number(form.points.value.replace(",", ".")) || 0;
    const sum = all(":checked", form).reduce((sum, box) => sum + Number(box.value), start + extra);
    const points = Math.round(100 * (most ? Math.min(Math.max(sum, 0), most) : sum)) / 100;
    shown.textContent = most ? `${points} of ${most}` : points;
  }

  function openLineComment(button) {
    Object.assign(lineComment, { hidden: false, button });
    button.parentElement.after(lineComment);
    const form = lineComment.querySelector("form");
    form.path.value = button.dataset.path;
    form.line.value = button.dataset.line;
    form.comment.focus();
  }

  // A draft brings back the mark that it was to replace, so a newer one is still noticed.
  function restore(form) {
    const draft = new URLSearchParams(localStorage.getItem(draftOf(form)) ?? "");
    if (!draft.size) return;
    for (const field of all("[name]", form)) {
      if (field.type === "checkbox") field.checked = draft.has(field.name);
      else field.value = draft.get(field.name) ?? "";
    }
    const line = draft.has("line") && document.querySelector(`[data-path="${draft.get("path")}"][data-line="${draft.get("line")}"]`);
    if (line) openLineComment(line);
    for (let fold = form.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    const discard = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Discard it" });
    discard.onclick = () => (localStorage.removeItem(draftOf(form)), location.reload());
    form.querySelector("output").replaceChildren("This is your draft. It is not saved. ", discard);
  }

  for (const form of all("form.marking")) {
    form.onsubmit = (event) => (event.preventDefault(), submit(form));
    form.oninput = () => (keep(form), total(form));
    restore(form);
    total(form);
  }
  for (const button of all("[data-line]")) button.onclick = () => openLineComment(button);
  lineComment?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    lineComment.hidden = !lineComment.querySelector("textarea").value;
    if (lineComment.hidden) localStorage.removeItem(draftOf(lineComment.querySelector("form")));
    lineComment.button.focus();
  });
  addEventListener("beforeunload", (event) => unsent && event.preventDefault());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
