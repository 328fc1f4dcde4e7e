// Sorts a table by the column whose heading is chosen: by a cell's percentage, first number or text.
function sortKey(cell) {
  const text = cell.textContent.trim().replaceAll(",", "");
  const share = text.match(/^(\d+) of (\d+)/);
  return share ? share[1] / share[2] : text === "-" ? -Infinity : parseFloat(text);
}

function compareCells(left, right) {
  const [a, b] = [sortKey(left), sortKey(right)];
  if (Number.isNaN(a) || Number.isNaN(b)) {
    return Number.isNaN(a) - Number.isNaN(b) || left.textContent.localeCompare(right.textContent);
  }
  return (a > b) - (a < b);
}

for (const heading of document.querySelectorAll("th")) {
  const sort = () => {
    const table = heading.closest("table");
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const cell = (row) => row.cells[heading.cellIndex];
    const body = table.tBodies[0];
    body.append(...[...body.rows].sort((a, b) => sign * compareCells(cell(a), cell(b))));
  };
  heading.tabIndex = 0;
  heading.addEventListener("click", sort);
  heading.addEventListener("keydown", (event) => event.key === "Enter" && sort());
}

// A table that would be cut off is shown a row at a time instead, with each cell's heading.
function fitTables() {
  for (const table of document.querySelectorAll("table")) {
    table.classList.remove("stacked");
    table.classList.toggle("stacked", table.scrollWidth > table.clientWidth);
  }
}

for (const cell of document.querySelectorAll("td")) {
  cell.dataset.heading = cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
}
fitTables();
globalThis.addEventListener("resize", fitTables);
document.addEventListener("toggle", fitTables, true);

// The menus are open in a sidebar, and closed where they would push the page down.
const hasNoSidebar = globalThis.matchMedia("(max-width: 1000px)");
function fitMenus() {
  document.querySelectorAll("aside details").forEach((menu) => (menu.open = !hasNoSidebar.matches));
}
fitMenus();
hasNoSidebar.addEventListener("change", fitMenus);
