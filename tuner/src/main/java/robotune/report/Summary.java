package robotune.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import robotune.run.EffectRow;
import robotune.run.GenerationRow;
import robotune.run.GenomeRow;
import robotune.run.Result;
import robotune.run.Run;

/** What a run has learned, read once for the terminal or the page. */
public final class Summary {
  private final Run run;
  private final Optional<Result> result;
  private final List<GenerationRow> generations;
  private final int leader;
  private final Genomes genomes;
  private final Takeovers takeovers;
  private final List<Setting> settings;

  Summary(Run run, int top) {
    this.run = run;
    result = run.result();
    generations = run.generations();
    leader = leader(result, generations);
    genomes = new Genomes(leader, top);
    takeovers = new Takeovers(run.tuning().tuned(), generations);
    run.genomes(
        row -> {
          genomes.add(row);
          takeovers.add(row);
        });
    Map<String, String> start = run.tuning().start();
    Map<String, String> best = genomes.leader().map(run::config).orElse(start);
    settings =
        run.tuning().tuned().stream()
            .map(
                tuned ->
                    new Setting(
                        tuned,
                        start.getOrDefault(tuned.name(), ""),
                        best.getOrDefault(tuned.name(), ""),
                        uses(best, tuned.name())))
            .toList();
  }

  /** The search's winner, or the best genome so far. */
  static int leader(Optional<Result> result, List<GenerationRow> generations) {
    return result
        .map(Result::genome)
        .or(() -> latest(generations).map(GenerationRow::bestGenome))
        .orElse(GenomeRow.START);
  }

  public int leader() {
    return leader;
  }

  static Optional<GenerationRow> latest(List<GenerationRow> generations) {
    return generations.stream().reduce((earlier, later) -> later);
  }

  public Run run() {
    return run;
  }

  public String robot() {
    return run.tuning().subject().robot().name();
  }

  public String unit() {
    return run.tuning().scenario().objective().unit();
  }

  public Optional<Verdict> verdict() {
    return result.map(found -> Verdict.of(run, found));
  }

  public List<GenerationRow> generations() {
    return generations;
  }

  public String outlook() {
    return Outlook.of(generations, unit());
  }

  public List<Setting> settings() {
    return settings;
  }

  /** The largest gain first. */
  public List<EffectRow> effects() {
    return run.effects().stream()
        .sorted((one, other) -> Double.compare(other.gain().mean(), one.gain().mean()))
        .toList();
  }

  public List<Standing> standings() {
    return Standing.of(run, leader);
  }

  public List<GenomeRow> top() {
    return genomes.top();
  }

  /** A genome's value for a table, where one that its strategies ignore is left out. */
  public String shown(GenomeRow genome, String parameter) {
    return uses(run.config(genome), parameter) ? genome.values().getOrDefault(parameter, "") : "";
  }

  public List<Takeovers.Takeover> takeovers() {
    return takeovers.all();
  }

  /** How much the generations took: "12 generations, 300 genomes, 9,000 rounds in 41 s". */
  public String effort() {
    return latest(generations)
        .map(
            last ->
                Words.count(generations.size())
                    + " generations, "
                    + Words.count(genomes.count())
                    + " genomes, "
                    + Words.count(last.rounds())
                    + " rounds in "
                    + Words.time(last.elapsedSeconds()))
        .orElse("no generation yet");
  }

  public String speed() {
    return latest(generations)
        .filter(last -> last.elapsedSeconds() > 0)
        .map(
            last ->
                Words.count(Math.round((double) last.rounds() / last.elapsedSeconds()))
                    + " rounds a second")
        .orElse("-");
  }

  List<GenomeRow> sampleUsing(String parameter) {
    return genomes.sample().stream().filter(row -> uses(run.config(row), parameter)).toList();
  }

  private boolean uses(Map<String, String> config, String parameter) {
    return true;
  }
}
