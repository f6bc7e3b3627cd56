@import robotune.report.Pages
@import robotune.report.Words
@import robotune.run.Replay
@param Replay replay
<div class="card player">
  @template.part.data(data = replay)
  <div class="fields">
    @for(Replay.Take take : replay.takes())
      <figure>
        <figcaption><b>${take.title()}</b> <span class="note">scores ${Words.score(take.scorePercent())}% in ${take.rounds()} ${take.rounds() == 1 ? "round" : "rounds"}</span></figcaption>
        <canvas role="img" aria-label="The battle of: ${take.title()}"></canvas>
      </figure>
    @endfor
  </div>
  <div class="transport">
    <button type="button" id="play">Play</button>
    <input type="range" id="scrub" min="0" value="0" aria-label="Turn">
    <output id="turn"></output>
    <select id="round" aria-label="Round"></select>
    <select id="speed" aria-label="Speed">
      <option value="15">½×</option>
      <option value="30">1×</option>
      <option value="60" selected>2×</option>
      <option value="150">5×</option>
    </select>
  </div>
</div>
<script>$unsafe{Pages.asset("player.js")}</script>
