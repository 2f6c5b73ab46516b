// Every object's boxes over time: solid where the detector saw it, pale where filled, and empty where no box is drawn.

const LANE_PIXELS = [3, 10]; // the least and the most; more lanes than fit will scroll
const FEWEST_FRAMES = 20; // across the timeline, when it is zoomed

class Timeline {
  constructor(player) {
    this.player = player;
    this.ruler = element("canvas.ruler", { title: "Drag to move. Ctrl and the wheel zoom." });
    this.canvas = element("canvas");
    this.lanes = element("div.lanes", {}, this.canvas);
    this.cursor = element("div.cursor");
    this.node = element("div.timeline", {}, this.ruler, this.lanes, this.cursor);
    for (const canvas of [this.ruler, this.canvas]) {
      canvas.onpointerdown = (event) => {
        if (!player.scene) return;
        canvas.setPointerCapture(event.pointerId);
        const object = canvas === this.canvas && this.objectAt(event);
        player.seek(this.frameAt(event));
        if (object) player.follow(object.id);
      };
      canvas.onpointermove = (event) => {
        if (!player.scene) return;
        if (canvas.hasPointerCapture(event.pointerId)) return player.seek(this.frameAt(event));
        const object = canvas === this.canvas && this.objectAt(event);
        this.canvas.title = object ? `#${object.id} ${object.label}, ${player.scene.span(object.start, object.end)}` : "";
      };
      canvas.onwheel = (event) => {
        if (!event.ctrlKey || !player.scene) return;
        event.preventDefault();
        const length = this.length * Math.exp(clamp(event.deltaY, -100, 100) / 200);
        this.frameWindow(this.frameAt(event), event.offsetX / this.canvas.clientWidth, length);
        player.changed();
      };
    }
  }

  load(scene) {
    const ends = [];
    this.byLane = [];
    for (const object of scene.objects) {
      let lane = ends.findIndex((end) => end + 1 < object.start);
      if (lane < 0) lane = this.byLane.push([]) - 1;
      ends[lane] = object.end;
      this.byLane[lane].push(object);
    }
    if (scene.key !== this.key) this.frameWindow(scene.start, 0, Infinity);
    [this.key, this.drawn] = [scene.key, null];
  }

  // Show `length` frames, with this one at that share of the width.
  frameWindow(frame, share, length) {
    const { start, end } = this.player.scene;
    this.length = Math.min(Math.max(length, FEWEST_FRAMES), end - start + 1);
    this.start = clamp(frame - share * this.length, start, end + 1 - this.length);
  }

  frameAt({ offsetX }) {
    return Math.floor(this.start + clamp(offsetX / this.canvas.clientWidth, 0, 0.9999) * this.length);
  }

  objectAt(event) {
    const frame = this.frameAt(event);
    return this.byLane[Math.floor(event.offsetY / this.pitch)]?.find(({ start, end }) => start <= frame && frame <= end);
  }

  x(frame) {
    return ((frame - this.start) / this.length) * this.canvas.clientWidth;
  }

  bar(pen, start, end, top, height) {
    pen.fillRect(this.x(start), top, Math.max(this.x(end + 1) - this.x(start), 1), height);
  }

  draw() {
    const { frame, followed } = this.player;
    const isOutside = frame + 1 <= this.start || frame >= this.start + this.length;
    if (frame !== this.frame && isOutside) this.frameWindow(frame, 0.1, this.length);
    this.frame = frame;
    const state = `${[this.start, this.length, followed, this.node.clientWidth, this.lanes.clientHeight]}`;
    if (state !== this.drawn) {
      this.drawn = state;
      this.drawLanes();
      this.drawRuler();
    }
    this.cursor.style.transform = `translateX(${this.x(frame + 0.5)}px)`;
  }

  drawLanes() {
    const { scene, followed } = this.player;
    const { frame, filled } = scene.refined;
    const room = this.lanes.clientHeight;
    this.pitch = clamp(Math.floor(room / this.byLane.length), ...LANE_PIXELS);
    this.canvas.style.height = `${Math.max(this.pitch * this.byLane.length, room)}px`;
    const pen = blank(this.canvas);
    this.byLane.forEach((objects, lane) => {
      for (const { id, rows, start, end } of objects) {
        if (end < this.start || start > this.start + this.length) continue;
        const strength = followed === null || id === followed ? 1 : 0.3;
        if (id === followed) this.lanes.scrollTop = lane * this.pitch - room / 2;
        pen.fillStyle = colourOf(id);
        let first = rows[0];
        rows.forEach((row, at) => {
          const next = rows[at + 1];
          if (frame[next] <= frame[row] + 1 && filled[next] === filled[row]) return;
          pen.globalAlpha = strength * (filled[row] ? 0.4 : 1);
          this.bar(pen, frame[first], frame[row], lane * this.pitch, this.pitch - 1);
          first = next;
        });
      }
    });
  }

  drawRuler() {
    const { scene } = this.player;
    const { refined, truth } = scene;
    this.ruler.style.width = `${this.canvas.clientWidth}px`;
    const pen = blank(this.ruler);
    const least = Math.max((70 * this.length) / this.canvas.clientWidth, 1);
    const step = [1, 2, 5, 10].map((times) => times * 10 ** Math.floor(Math.log10(least))).find((one) => one >= least);
    Object.assign(pen, { font: "10px system-ui, sans-serif", fillStyle: "#bbb" });
    const last = this.start + scene.first + this.length;
    for (let number = Math.ceil((this.start + scene.first) / step) * step; number < last; number += step) {
      const x = this.x(number - scene.first + 0.5);
      pen.fillRect(x, 0, 1, 10);
      pen.fillText(number, x + 3, 9);
    }
    const ticks = (colour, layer, rows, top) => {
      pen.fillStyle = colour;
      for (const row of rows) this.bar(pen, layer.frame[row], layer.frame[row], top, 3);
    };
    if (!truth) return ticks("#fff", refined, scene.joins.map(({ row }) => row), 16);
    ticks(COLOURS.missed, truth, scene.missed.flat(), 12);
    ticks(COLOURS.false, refined, scene.false.flat(), 16);
    ticks(COLOURS.switch, refined, scene.switches.map(({ row }) => row), 20);
  }
}
