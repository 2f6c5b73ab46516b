// Pictures from the kernel, fetched ahead of the frame on show. One request is out at a time, so a seek never queues.

const BATCH = 12;
const SECONDS_AHEAD = 6;
const DECODED_AHEAD = 6;
const KEPT_BYTES = 200e6;
const CUTTINGS_AT_ONCE = 3;
const PATIENCE = 20e3; // ms; a request can be lost with the connection

class Frames {
  constructor(model, player) {
    Object.assign(this, { model, player, jpegs: new Map(), bitmaps: new Map(), cuttings: new Map(), queue: [] });
    this.bytes = 0;
  }

  close() {
    this.closed = true;
    for (const bitmap of this.bitmaps.values()) bitmap?.close?.();
    for (const url of this.cuttings.values()) URL.revokeObjectURL(url);
  }

  // A bitmap; null where the video has no such frame; undefined while it is on its way.
  at(frame) {
    if (!this.player.scene.hasVideo) return null;
    return this.whole?.frame === frame && this.whole.bitmap ? this.whole.bitmap : this.bitmaps.get(frame);
  }

  // Sets an image's source, once the kernel has time for it.
  cut(image, layer, row) {
    if (!this.player.scene.hasVideo) return;
    const wanted = [layer.frame[row], ...layer.box(row).map((edge) => +edge.toFixed(3))];
    if (this.cuttings.has(`${wanted}`)) image.src = this.cuttings.get(`${wanted}`);
    else this.queue.push({ image, wanted });
    this.update();
  }

  update() {
    if (this.closed || !this.player.scene.hasVideo) return;
    this.decode();
    if (!this.waiting || performance.now() - this.waiting.since > PATIENCE) this.fetch();
  }

  decode() {
    const { frame } = this.player;
    for (const [number, bitmap] of this.bitmaps) {
      if (number >= frame - 1 && number <= frame + DECODED_AHEAD) continue;
      bitmap?.close();
      this.bitmaps.delete(number);
    }
    for (let number = frame; number <= frame + DECODED_AHEAD; number++) {
      const jpeg = this.jpegs.get(number);
      if (!jpeg || this.bitmaps.has(number)) continue;
      this.bitmaps.set(number, undefined);
      (jpeg.size ? createImageBitmap(jpeg) : Promise.resolve(null)).then((bitmap) => {
        if (this.closed || !this.bitmaps.has(number)) return bitmap?.close();
        this.bitmaps.set(number, bitmap);
        if (number === this.player.frame) this.player.changed();
      });
    }
  }

  fetch() {
    const { frame, scene, playing, speed, zoom } = this.player;
    const lacking = (start, length) =>
      Array.from({ length }, (_, at) => start + at).filter((n) => n >= scene.start && n <= scene.end && !this.jpegs.has(n));
    const frames = (wanted) => this.ask("frames", wanted, false, (jpeg, at) => this.keep(wanted[at], jpeg));
    // Stepping back would seek for every frame, so those before it come too.
    if (!this.jpegs.has(frame)) return frames(this.jpegs.has(frame + 1) ? lacking(frame - BATCH + 1, BATCH) : [frame]);
    const reach = Math.min(Math.ceil(SECONDS_AHEAD * scene.rate * speed), 600);
    const ahead = lacking(frame, Math.max(playing ? reach : Math.ceil(reach / 3), BATCH)).slice(0, BATCH);
    if (playing && ahead[0] < frame + reach / 2) return frames(ahead);
    if (!playing && zoom > 1 && this.whole?.frame !== frame) {
      this.whole?.bitmap?.close();
      const whole = (this.whole = { frame });
      return this.ask("frames", [frame], true, async (jpeg) => {
        whole.bitmap = jpeg.size ? await createImageBitmap(jpeg) : null;
        this.player.changed();
      });
    }
    this.queue = this.queue.filter(({ image }) => image.isConnected).sort((a, b) => a.wanted[0] - b.wanted[0]);
    if (this.queue.length) {
      const jobs = this.queue.splice(0, playing ? 1 : CUTTINGS_AT_ONCE);
      return this.ask("cuttings", jobs.map((job) => job.wanted), false, (jpeg, at) => {
        if (jpeg.size) this.cuttings.set(`${jobs[at].wanted}`, (jobs[at].image.src = URL.createObjectURL(jpeg)));
      });
    }
    if (ahead.length >= (playing && frame + reach < scene.end ? BATCH : 1)) frames(ahead);
  }

  keep(number, jpeg) {
    this.jpegs.set(number, jpeg);
    this.bytes += jpeg.size;
    for (const [oldest, { size }] of this.jpegs) {
      if (this.bytes <= KEPT_BYTES) break;
      this.jpegs.delete(oldest);
      this.bytes -= size;
    }
  }

  ask(ask, wanted, whole, take) {
    this.waiting = { id: Math.random(), since: performance.now(), take };
    this.model.send({ ask, wanted, whole, id: this.waiting.id, key: this.player.scene.key });
  }

  receive({ answer }, buffers) {
    if (answer !== this.waiting?.id) return;
    buffers.forEach((view, at) => this.waiting.take(new Blob([view], { type: "image/jpeg" }), at));
    this.waiting = null;
    this.update();
  }
}
