// The table of students. The address holds its filters, order and page, so Back, reloading and
// bookmarks all work. It sets only text, never markup.
{
  const PAGE = 100;
  const PAPER = 28; // how many narrow columns fit beside the names; one with text takes five, with numbers three
  const LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };
  const byId = (id) => document.getElementById(id);
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const fold = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "").replace(/./g, (c) => LETTERS[c] ?? c);

  const { rows, filters, signs: legend, columns: headings } = JSON.parse(byId("data").textContent);
  const signs = Object.fromEntries(legend.map(([letter, sign, word], rank) => [letter, { sign, word, rank }]));
  const columns = headings.map(([label, group], at) => ({ label, group, at, key: `${group} ${label}`.trim() }));
  const students = rows.map(([id, name, page, cells, letters], number) => ({
    id, name, page, number, cells: [...cells, ...letters], words: fold(`${name} ${id}`),
  }));
  const form = byId("filters");
  const collator = new Intl.Collator(undefined, { numeric: true });
  const state = () => new URLSearchParams(location.search);
  let printing = false;

  function matching() {
    const words = fold(state().get("find") ?? "").split(/[\s,]+/);
    const chosen = Object.keys(filters)
      .filter((name) => form[name].value)
      .map((name) => new Set(filters[name][form[name].value]));
    return students.filter((student) =>
      words.every((word) => student.words.includes(word)) && chosen.every((set) => set.has(student.number)));
  }

  function sorted(found) {
    const key = state().get("sort"), sign = state().has("down") ? -1 : 1;
    const column = columns.find((column) => column.key === key);
    const value = ({ cells, name, id }) =>
      !column ? name || id : column.group ? -signs[cells[column.at]].rank : cells[column.at] ?? -Infinity;
    const compare = (a, b) => (typeof a === "number" && typeof b === "number" ? a - b || 0 : collator.compare(a, b));
    return key ? found.sort((a, b) => sign * compare(value(a), value(b))) : found;
  }

  function heading({ label, key, group }) {
    const text = make(printing ? "span" : "button", { title: key, name: key }, label); // Chromium prints a button once only
    const cell = make("th", { className: group ? "turned" : "" }, text);
    const current = state().get("sort") === key, down = state().has("down");
    if (current) cell.ariaSort = down ? "descending" : "ascending";
    cell.onclick = () => {
      change({ sort: key, down: current && !down ? 1 : "" });
      byId("table").querySelector("[aria-sort] button").focus();
    };
    return cell;
  }

  function cell(value, { group, key }) {
    if (!group) return make("td", { className: typeof value === "string" ? "" : "number" }, make("bdi", {}, value ?? "–"));
    const { sign, word } = signs[value], element = make("td", { title: `${key}: ${word}` }, sign);
    element.dataset.is = value;
    return element;
  }

  function table(shown, part) {
    const groups = make("tr", {}, make("th", {}));
    for (const { group } of part) {
      if (groups.lastChild.textContent === group) groups.lastChild.colSpan += 1;
      else groups.append(make("th", { colSpan: 1 }, group));
    }
    const body = make("tbody", {});
    for (const { id, name, page, cells } of shown) {
      const who = make("td", {}, make("a", { href: page }, make("bdi", {}, name || id)));
      if (name && name !== id) who.append(" ", make("small", { className: "faint" }, make("bdi", {}, id)));
      body.append(make("tr", {}, who, ...part.map((column) => cell(cells[column.at], column))));
    }
    const labels = make("tr", {}, ...[{ label: "Student", key: "Student" }, ...part].map(heading));
    return make("table", {}, make("thead", {}, groups, labels), body);
  }

  // On paper, columns that do not fit go into a further table.
  function parts() {
    const found = [[]];
    let room = PAPER;
    for (const column of columns) {
      const width = column.group ? 1 : students.some(({ cells }) => cells[column.at]?.length > 4) ? 5 : 3;
      if (width > room) found.push([]), (room = PAPER);
      found.at(-1).push(column), (room -= width);
    }
    return found;
  }

  function draw() {
    const found = sorted(matching());
    const last = Math.max(1, Math.ceil(found.length / PAGE));
    const page = Math.min(last, Math.max(1, parseInt(state().get("page")) || 1));
    const first = printing ? 0 : (page - 1) * PAGE;
    const shown = printing ? found : found.slice(first, first + PAGE);
    byId("table").replaceChildren(...(printing ? parts() : [columns]).map((part) => table(shown, part)));
    const filtered = found.length < students.length ? ` that match, among ${students.length}` : "";
    byId("shown").textContent = found.length ? `${first + 1}–${first + shown.length} of ${found.length}${filtered}` : "Nobody matches.";
    Object.assign(byId("back"), { disabled: page === 1, onclick: () => change({ page: page - 1 }) });
    Object.assign(byId("on"), { disabled: page === last, onclick: () => change({ page: page + 1 }) });
  }

  function change(values) {
    const all = Object.entries({ ...Object.fromEntries(state()), page: "", ...values });
    history.replaceState(null, "", `?${new URLSearchParams(all.filter(([, value]) => value))}#students`);
    draw();
    byId("table").scrollTop = 0;
  }

  function start() {
    for (const field of form.elements) field.value = state().get(field.name) ?? "";
    for (const select of form.querySelectorAll("select")) select.value ||= "";
    draw();
  }

  let unfolded = [];
  function forPaper(on) {
    if (printing === on) return;
    if ((printing = on)) unfolded = [...document.querySelectorAll("details.more:not([open])")];
    for (const details of unfolded) details.open = on;
    draw();
  }

  form.oninput = () => change(Object.fromEntries(new FormData(form)));
  form.onsubmit = (event) => event.preventDefault();
  addEventListener("beforeprint", () => forPaper(true));
  addEventListener("afterprint", () => forPaper(false));
  matchMedia("print").addEventListener("change", (media) => forPaper(media.matches));
  start();
  forPaper(matchMedia("print").matches);
}
