/**
 * What mars the canvas as it is painted: overlaps among tags, heads and cards, lines through cards, a second line
 * for a pair, tags that are not plainly on their own line, and names under 11 pixels.
 */
export const clutter = (page) =>
  page.locator(".canvas-graph").evaluate((svg) => {
    const all = (selector) => [...svg.querySelectorAll(selector)];
    const nameOf = (part) => {
      const { node, edge, tag } = part.closest("[data-node], [data-edge], [data-tag]").dataset;
      return node ?? edge ?? tag;
    };
    const outline = (shape) => {
      const [length, matrix] = [shape.getTotalLength(), shape.getScreenCTM()];
      const count = Math.ceil(length / 2);
      return Array.from({ length: count }, (_, i) =>
        shape.getPointAtLength((length * i) / count).matrixTransform(matrix),
      );
    };
    const partsOf = (kind, selector) =>
      all(selector).map((shape) => ({
        shape,
        owner: nameOf(shape),
        name: `${kind} ${nameOf(shape)}`,
        box: shape.getBoundingClientRect(),
        points: outline(shape),
      }));
    const inBox = ({ x, y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const enters = ({ points }, { shape, box }) =>
      points.some((at) => inBox(at, box) && shape.isPointInFill(at.matrixTransform(shape.getScreenCTM().inverse())));
    const [cards, tags] = [partsOf("card", ".node-card"), partsOf("tag", ".edge-tag rect")];
    const [heads, lines] = [partsOf("head", ".arrow-head"), partsOf("line", ".arrow-line")];

    const faults = cards.length > 0 && lines.length > 0 ? [] : ["nothing is drawn"];
    const solids = [...cards, ...tags, ...heads];
    for (const [i, a] of solids.entries()) {
      for (const b of solids.slice(0, i)) if (enters(a, b) || enters(b, a)) faults.push(`${a.name} overlaps ${b.name}`);
    }
    for (const line of lines) {
      for (const card of cards) if (enters(line, card)) faults.push(`${line.name} crosses ${card.name}`);
    }
    const pairs = lines.map(({ owner }) => owner.slice(owner.indexOf("[")));
    if (new Set(pairs).size < pairs.length) faults.push("a pair has two lines");
    for (const tag of tags) {
      const middle = { x: tag.box.x + tag.box.width / 2, y: tag.box.y + tag.box.height / 2 };
      const offset = ({ points }) => Math.min(...points.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)));
      const [nearest] = lines.filter((line) => enters(line, tag)).sort((a, b) => offset(a) - offset(b));
      if (nearest?.owner !== tag.owner) faults.push(`${tag.name} is not on its own line`);
    }
    for (const title of all(".node-title")) {
      const size = Number.parseFloat(getComputedStyle(title).fontSize) * title.getScreenCTM().a;
      if (size < 11) faults.push(`${nameOf(title)} is ${size.toFixed(1)} px`);
    }
    return faults;
  });
